package handlers

import (
	"encoding/base64"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

const threeCreatures = "no,name,type,catch\n1,Moss,Grass,45%\n2,Fern,Grass,20%\n3,Oak,Rock,5%\n"

func TestAZipsPicturesStayWithTheirNames(t *testing.T) {
	v := newVisitor(t)
	own := v.upload("/dexes", picturetest.Files{
		"mine/dex.csv": threeCreatures, "mine/art/MOSS.PNG": picturetest.Sprite(1), "mine/art/002.png": picturetest.Sprite(2),
		"mine/art/oak.svg": "<svg/>", "mine/art/logo.png": picturetest.Sprite(3), "__MACOSX/mine/._dex.csv": "\x00",
	}.Zip(), "").location()
	v.get(own).says("#pictures h2", "2 of 3").says("#no-picture", "Oak").says("#unmatched", "logo.png").says("#refused-pictures", "oak.svg: That is not a PNG")
	v.get(own+"?show=no-picture").says("#found", "1 entry")
	first := v.newest(own)
	if diff := cmp.Diff(first.Species(), v.newest(v.upload("/dexes", v.get(own+"/pokedex.zip").Body.String(), "").location()).Species()); diff != "" {
		t.Errorf("after a download and an upload: %s", diff)
	}

	v.post(own+"/reading", "scale=255").follow().says("#pictures h2", "2 of 3")
	v.upload(own+"/file", "2\n1 Ash Fire 9\n2 moss Ice 900\n", "").expect(http.StatusUnprocessableEntity).says("#errors", "900")
	v.upload(own+"/file", "2\n1 Ash Fire 9\n2 moss Ice 90\n", "").follow().says("#no-picture", "Ash")
	v.upload(own+"/file", picturetest.Files{"ash.png": picturetest.Sprite(2)}.Zip(), "").follow().says("#pictures h2", "2 of 2")
	if diff := cmp.Diff([]dex.PictureID{first.At(1).Picture, first.At(0).Picture}, v.newest(own).Pictures()); diff != "" {
		t.Error(diff)
	}
}

func TestAZipsFileCanBeCorrectedOrMissed(t *testing.T) {
	v := newVisitor(t)
	files := picturetest.Files{"moss.png": picturetest.Sprite(1)}
	v.upload("/dexes", files.Zip(), "").expect(http.StatusUnprocessableEntity).says("#errors", "no Pokédex file")
	files["dex.txt"] = "2\n1 Moss Grass 45\n2 Fern Grass 900\n"
	v.upload("/dexes", files.Zip(), "").expect(http.StatusUnprocessableEntity).press("#skip-rows").says("#pictures h2", "1 of 1")
}

func TestAPictureShowsToGuestsAndTravelsWithAGame(t *testing.T) {
	s := newSite(t, Config{})
	owner, guest := s.visitor(t), s.visitor(t)
	own := owner.upload("/dexes", "1\n1 Moss Grass 45\n", "").location()
	owner.upload(own+"/entries/1/picture", "<svg/>", "").expect(http.StatusUnprocessableEntity).says("#notice", "not a PNG")
	address := owner.upload(own+"/entries/1/picture", picturetest.Sprite(1), "").follow().Find(".wild").AttrOr("src", "")
	owner.upload(own+"/entries/1/picture", picturetest.Sprite(2), "seen=earlier").expect(http.StatusConflict)
	begun := guest.start("mode=safari&dex=" + path.Base(owner.share(own)))
	owner.post(own+"/entries/1/picture/delete", "").press("button.danger").says("#done", "removed")
	guest.move(begun, "hunt", "").follow().button(".wild[src^='" + address + "']")
	plain, shiny := guest.get(address).expect(http.StatusOK), guest.get(address+"/shiny").expect(http.StatusOK)
	if plain.Body.String() == shiny.Body.String() || shiny.Header().Get("Content-Type") != "image/png" {
		t.Error("the shiny is no other picture")
	}

	exported, elsewhere := guest.export(begun), newVisitor(t)
	guest.post(begun+"/delete", "confirm=yes")
	guest.get(address).expect(http.StatusNotFound)
	encoded := base64.StdEncoding.EncodeToString
	withSecret := append(plain.Body.Bytes(), "a secret"...)
	edited := strings.Replace(exported, encoded(plain.Body.Bytes()), encoded(withSecret), 1)
	elsewhere.upload("/games/import", edited, "").expect(http.StatusUnprocessableEntity).says("#notice", "picture of Moss is missing")
	edited = strings.Replace(edited, path.Base(address), string(dex.PictureIDOf(withSecret)), 1)
	for _, file := range []string{edited, exported} {
		elsewhere.upload("/games/import", file, "").follow().button(".wild[src^='" + address + "']")
		elsewhere.get(address).expect(http.StatusOK)
	}
}

func TestAnUploadThatIsCutOffStoresNothing(t *testing.T) {
	const whole = "--b\r\nContent-Disposition: form-data; name=file; filename=a.txt\r\n\r\n1 Moss Grass 45\n2 Oak Rock 5\r\n--b--\r\n"
	v := newVisitor(t)
	for _, body := range []string{"", whole[:len(whole)-15], whole[:len(whole)-4]} {
		v.send(http.MethodPost, "/dexes", "multipart/form-data; boundary=b", strings.NewReader(body)).expect(http.StatusBadRequest)
	}
	v.send(http.MethodPost, "/dexes", "multipart/form-data; boundary=b", strings.NewReader(whole)).follow().says("h1", "2 entries")
}

func TestALaterZipOfPicturesHarmsNoEntry(t *testing.T) {
	v := newVisitor(t)
	for _, text := range []string{"Alice\nBob\nCarol\n", "These were drawn last summer, mostly on a train. Please do not sell them!"} {
		own := v.upload("/dexes", "name,type,image\nMoss,Grass,m_final.png\nFern,Grass,f_final.png\n", "").location()
		v.upload(own+"/file", picturetest.Files{"art/m_final.png": picturetest.Sprite(1), "art/f_final.png": picturetest.Sprite(2), "art/artists.txt": text}.Zip(), "").
			follow().says("#entries", "Moss").says("#pictures h2", "2 of 2").says("#refused-pictures", "text file was left out")
	}
}

func TestCorrectingTheEncodingKeepsThePictures(t *testing.T) {
	v := newVisitor(t)
	own := v.upload("/dexes", picturetest.Files{"dex.csv": "name,type,image\n\x82\xad\x82\xb3,Grass,a.png\n", "a.png": picturetest.Sprite(1)}.Zip(), "").location()
	v.post(own+"/reading", "encoding=shift_jis").follow().says("#entries", "くさ").says("#pictures h2", "1 of 1")
}

func TestANewEntrysForeignTypeLivesAsInAFile(t *testing.T) {
	v := newVisitor(t)
	own := v.post("/dexes/new", "").location()
	if v.post(own+"/entries", "name=Braise&types=Feu").follow(); v.newest(own).At(0).Habitat() != dex.Peaks {
		t.Errorf("it lives in the %s", v.newest(own).At(0).Habitat())
	}
}
