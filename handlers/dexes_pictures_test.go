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
	own := v.Upload("/dexes", picturetest.Files{
		"mine/dex.csv": threeCreatures, "mine/art/MOSS.PNG": picturetest.Sprite(1), "mine/art/002.png": picturetest.Sprite(2),
		"mine/art/oak.svg": "<svg/>", "mine/art/logo.png": picturetest.Sprite(3), "__MACOSX/mine/._dex.csv": "\x00",
	}.Zip(), "").Location()

	v.Get(own).Says("#pictures h2", "2 of 3").Says("#no-picture", "Oak").Says("#unmatched", "logo.png").Says("#refused-pictures", "oak.svg: That is not a PNG")
	v.Get(own+"?show=no-picture").Says("#found", "1 entry")
	first := v.newest(own)
	if diff := cmp.Diff(first.Species(), v.newest(v.Upload("/dexes", v.Get(own+"/pokedex.zip").Body.String(), "").Location()).Species()); diff != "" {
		t.Errorf("after a download and an upload: %s", diff)
	}

	v.Post(own+"/reading", "scale=255").Follow().Says("#pictures h2", "2 of 3")
	v.Upload(own+"/file", "2\n1 Ash Fire 9\n2 moss Ice 900\n", "").Expect(http.StatusUnprocessableEntity).Says("#errors", "900")
	v.Upload(own+"/file", "2\n1 Ash Fire 9\n2 moss Ice 90\n", "").Follow().Says("#no-picture", "Ash")
	v.Upload(own+"/file", picturetest.Files{"ash.png": picturetest.Sprite(2)}.Zip(), "").Follow().Says("#pictures h2", "2 of 2")
	if diff := cmp.Diff([]dex.PictureID{first.At(1).Picture, first.At(0).Picture}, v.newest(own).Pictures()); diff != "" {
		t.Error(diff)
	}
}

func TestAZipsFileCanBeCorrectedOrMissed(t *testing.T) {
	v := newVisitor(t)
	files := picturetest.Files{"moss.png": picturetest.Sprite(1)}
	v.Upload("/dexes", files.Zip(), "").Expect(http.StatusUnprocessableEntity).Says("#errors", "no Pokédex file")
	files["dex.txt"] = "2\n1 Moss Grass 45\n2 Fern Grass 900\n"
	v.Upload("/dexes", files.Zip(), "").Expect(http.StatusUnprocessableEntity).Press("#skip-rows").Says("#pictures h2", "1 of 1")
}

func TestAPictureShowsToGuestsAndTravelsWithAGame(t *testing.T) {
	s := newSite(t, Config{})
	owner, guest := s.visitor(t), s.visitor(t)
	own := owner.Upload("/dexes", "1\n1 Moss Grass 45\n", "").Location()
	owner.Upload(own+"/entries/1/picture", "<svg/>", "").Expect(http.StatusUnprocessableEntity).Says("#notice", "not a PNG")
	address := owner.Upload(own+"/entries/1/picture", picturetest.Sprite(1), "").Follow().Find(".wild").AttrOr("src", "")
	owner.Upload(own+"/entries/1/picture", picturetest.Sprite(2), "seen=earlier").Expect(http.StatusConflict)
	begun := guest.start("mode=safari&dex=" + path.Base(owner.share(own)))
	owner.Post(own+"/entries/1/picture/delete", "").Press("button.danger").Says("#done", "removed")
	guest.move(begun, "hunt", "").Follow().Button(".wild[src^='" + address + "']")
	plain, shiny := guest.Get(address).Expect(http.StatusOK), guest.Get(address+"/shiny").Expect(http.StatusOK)
	if plain.Body.String() == shiny.Body.String() || shiny.Header().Get("Content-Type") != "image/png" {
		t.Error("the shiny is no other picture")
	}

	exported, elsewhere := guest.export(begun), newVisitor(t)
	guest.Post(begun+"/delete", "confirm=yes")
	guest.Get(address).Expect(http.StatusNotFound)
	encoded := base64.StdEncoding.EncodeToString
	withSecret := append(plain.Body.Bytes(), "a secret"...)
	edited := strings.Replace(exported, encoded(plain.Body.Bytes()), encoded(withSecret), 1)
	elsewhere.Upload("/games/import", edited, "").Expect(http.StatusUnprocessableEntity).Says("#notice", "picture of Moss is missing")
	edited = strings.Replace(edited, path.Base(address), string(dex.PictureIDOf(withSecret)), 1)
	for _, file := range []string{edited, exported} {
		elsewhere.Upload("/games/import", file, "").Follow().Button(".wild[src^='" + address + "']")
		elsewhere.Get(address).Expect(http.StatusOK)
	}
}

func TestAnUploadThatIsCutOffStoresNothing(t *testing.T) {
	const whole = "--b\r\nContent-Disposition: form-data; name=file; filename=a.txt\r\n\r\n1 Moss Grass 45\n2 Oak Rock 5\r\n--b--\r\n"
	v := newVisitor(t)
	for _, body := range []string{"", whole[:len(whole)-15], whole[:len(whole)-4]} {
		v.Send(http.MethodPost, "/dexes", "multipart/form-data; boundary=b", strings.NewReader(body)).Expect(http.StatusBadRequest)
	}
	v.Send(http.MethodPost, "/dexes", "multipart/form-data; boundary=b", strings.NewReader(whole)).Follow().Says("h1", "2 entries")
}

func TestALaterZipOfPicturesHarmsNoEntry(t *testing.T) {
	v := newVisitor(t)
	for _, text := range []string{"Alice\nBob\nCarol\n", "These were drawn last summer, mostly on a train. Please do not sell them!"} {
		own := v.Upload("/dexes", "name,type,image\nMoss,Grass,m_final.png\nFern,Grass,f_final.png\n", "").Location()
		v.Upload(own+"/file", picturetest.Files{"art/m_final.png": picturetest.Sprite(1), "art/f_final.png": picturetest.Sprite(2), "art/artists.txt": text}.Zip(), "").Follow().
			Says(
				"#entries", "Moss").Says(
			"#pictures h2", "2 of 2").Says(
			"#refused-pictures", "text file was left out")

	}
}

func TestCorrectingTheEncodingKeepsThePictures(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", picturetest.Files{"dex.csv": "name,type,image\n\x82\xad\x82\xb3,Grass,a.png\n", "a.png": picturetest.Sprite(1)}.Zip(), "").Location()
	v.Post(own+"/reading", "encoding=shift_jis").Follow().Says("#entries", "くさ").Says("#pictures h2", "1 of 1")
}

func TestANewEntrysForeignTypeLivesAsInAFile(t *testing.T) {
	v := newVisitor(t)
	own := v.Post("/dexes/new", "").Location()
	if v.Post(own+"/entries", "name=Braise&types=Feu").Follow(); v.newest(own).At(0).Habitat() != dex.Peaks {
		t.Errorf("it lives in the %s", v.newest(own).At(0).Habitat())
	}
}
