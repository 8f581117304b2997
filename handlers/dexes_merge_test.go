package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

// hasEntries compares a Pokédex with a text such as "1 Moss Grass 45%; 2 Fern Bug 9% from Moss".
func (v *visitor) hasEntries(dexPath, want string) {
	v.T.Helper()
	var got []string
	d := v.newest(dexPath)
	for entry, s := range d.All() {
		got = append(got, fmt.Sprintf("%d %s %s %d%%", s.Number, s.Label(), strings.Join(s.Types, "/"), s.CatchPercent))
		if earlier, found := d.EarlierStage(entry); found {
			got[entry] += " from " + d.At(earlier).Name
		}
	}
	if diff := cmp.Diff(want, strings.Join(got, "; ")); diff != "" {
		v.T.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCorrectionsStayWhileTheHeadersDo(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", "No,Name,Nick,Type,Catch,Form\n1,A,Moss,Grass,51,old\n", "").Location()
	v.Get(own).PressWith("#read-again", "column_name=2&column_form=-1&scale=255")
	for range 2 {
		v.Upload(own+"/file", "Nick,No,Name,Type,Catch,Form,Type 2\nFern,2,B,Bug,102,new,Ice\n", "").Follow().Says("#warnings", "with your corrections")
		v.hasEntries(own, "2 Fern Bug/Ice 40%")
	}
	v.Upload(own+"/file", "No,Name,Type,Catch\n3,Oak,Rock,51\n", "").Follow().Says("#warnings", "other headers")
	v.hasEntries(own, "3 Oak Rock 51%")
}

func TestAChosenEncodingDoesNotOverruleUTF8(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", "name,type\n\x82\xad\x82\xb3,Grass\n", "encoding=shift_jis").Location()
	v.Upload(own+"/file", "name,type\n\x82\xdd\x82\xb8,Grass\n", "").Follow().Says("#entries", "みず")
	v.Upload(own+"/file", "name,type\nこけ,Grass\n", "").Follow().Says("#entries", "こけ")
}

func TestEditsStayThroughACorrection(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", "Name,Nick,Type,Catch\nA,Moss,Grass,51\nB,Fern,Bug,51\nC,Oak,Rock,51\n", "").Location()
	v.Post(own+"/entries/1", "types=Water/Ice&types=&catch_percent=7").Follow()
	v.Post(own+"/entries/3", "name=Elm&number=30&evolves_from=1").Follow()
	v.Post(own+"/entries/2/delete", "confirm=yes").Follow()
	v.Post(own+"/entries", "name=Ash&evolves_from=2").Follow()
	v.Get(own).PressWith("#read-again", "column_name=1&scale=255")
	v.hasEntries(own, "1 Moss Water/Ice 7%; 30 Elm Rock 20% from Moss; 31 Ash Normal 50% from Elm")
	v.Get(own).PressWith("#read-again", "column_name=0&scale=percent")
	v.hasEntries(own, "1 A Water/Ice 7%; 30 Elm Rock 51% from A; 31 Ash Normal 50% from Elm")
}

func TestEditsStayThroughANewFileAndConflictsAreAskedFirst(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", threeCreatures+"4,Elm,Ice,9%\n5,Yew,Ice,9%\n", "").Location()
	for entry, fields := range []string{"name=Mossy&catch_percent=1", "types=Fire&catch_percent=2", "evolves_from=2", "catch_percent=4"} {
		v.Post(fmt.Sprint(own, "/entries/", entry+1), fields).Follow()
	}
	const changed = "no,name,type,catch\n9,Ash,Fire,9%\n3,Oak,Bug,5%\n2,Fern,Dark,20%\n1,Moss,Grass,33%\n"
	asked := v.Upload(own+"/file", changed, "").Expect(http.StatusUnprocessableEntity).Says("#notice", "3 things")
	asked.Says("#conflicts", "Fern: Type Yours: Fire The file’s: Dark").Says("#conflicts", "Mossy: Catch rate Yours: 1%, capture rate 115 The file’s: 33%, capture rate 84").Says("#conflicts", "Elm: The whole entry")
	v.Get(own).Says("h1", "5 entries")

	asked.PressWith("#keep-chosen", "keep_2-types=file").Says("#done", "updated")
	const merged = "9 Ash Fire 9%; 3 Oak Bug 5% from Fern; 2 Fern Dark 2%; 1 Mossy Grass 1%; 4 Elm Ice 4%"
	v.hasEntries(own, merged)
	asked.Press("#take-file").Expect(http.StatusConflict)
	v.Upload(own+"/file", changed, "").Follow() // what was settled is not asked again
	v.hasEntries(own, merged)
	v.Upload(own+"/file", "no,name,type,catch\n1,Moss,Grass,60%\n4,Elm,Ice,4%\n", "keep=file").Follow()
	v.hasEntries(own, "1 Mossy Grass 60%; 4 Elm Ice 4%")
	v.Upload(own+"/file", "no,name,type,catch\n1,Moss,Grass,60%\n", "edits=drop").Follow()
	v.hasEntries(own, "1 Moss Grass 60%")
}

func TestAFileForEntriesThatHadNoneAsksBeforeItRemovesThem(t *testing.T) {
	v := newVisitor(t)
	own := v.Post("/dexes/new", "").Location()
	v.Post(own+"/entries", "name=Ash").Follow()
	v.Upload(own+"/file", threeCreatures, "").Expect(http.StatusUnprocessableEntity).Press("#keep-chosen").Says("h1", "4 entries")
	v.Upload(v.Post("/dexes/kanto/copy", "").Location()+"/file", threeCreatures, "").Follow().Says("h1", "3 entries")
}

func TestACorrectionMatchesThePicturesAgain(t *testing.T) {
	v := newVisitor(t)
	files := picturetest.Files{"dex.csv": "Name,Nick,Type,Drawing\nA,Moss,Bug,x.png\nB,Fern,Bug,y.png\nC,Oak,Bug,z.png\n"}
	for i, name := range []string{"x", "y", "z", "moss"} {
		files[name+".png"] = picturetest.Sprite(uint8(i))
	}
	page := v.Upload("/dexes", files.Zip(), "").Follow().Says("#pictures h2", "0 of 3").Says("#unmatched", "4 spare")
	own := page.Find("#new-file").AttrOr("href", "")
	own = strings.TrimSuffix(own, "/file")
	page.PressWith("#read-again", "column_name=1").Says("#pictures h2", "1 of 3")
	v.Upload(own+"/entries/3/picture", picturetest.Sprite(9), "").Follow()
	byHand := v.newest(own).At(2).Picture
	v.Get(own).PressWith("#read-again", "column_image=3").Says("#pictures h2", "3 of 3").Says("#unmatched", "moss.png").Says("#unmatched", "z.png")

	v.Post(own+"/entries/2/picture/delete", "confirm=yes").Follow()
	v.Upload(own+"/file", files.Zip(), "").Follow().Says("#no-picture", "Fern")
	files["z.png"] = picturetest.Sprite(8)
	delete(files, "dex.csv")
	v.Upload(own+"/file", files.Zip(), "").Expect(http.StatusUnprocessableEntity).Says("#conflicts", "The file’s: z.png").Press("#keep-chosen")
	if v.newest(own).At(2).Picture != byHand {
		t.Error("the picture that was given by hand is gone")
	}
}

func TestASparePictureCanBeGivenOutOrDeleted(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", picturetest.Files{"dex.csv": "name\nDragão\nMoss\n", "Drag\xc6o.png": picturetest.Sprite(1), "logo.png": picturetest.Sprite(2)}.Zip(), "").Location()
	form := v.Get(own + "/entries/1")
	given, other := form.Find("#picture option").Eq(1).AttrOr("value", ""), form.Find("#picture option").Eq(2).AttrOr("value", "")
	form.PressWith("#save-entry", "types=Normal&picture="+given).Button(".wild[src^='/pictures/" + given + "']")
	v.Get("/pictures/" + other).Expect(http.StatusOK)
	v.Get(own+"/spare-pictures/delete").Press("button.danger").Says("#pictures h2", "1 of 2")
	v.Get("/pictures/" + other).Expect(http.StatusNotFound)
}

func TestAnEntrysFormLosesNothing(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", threeCreatures, "").Location()
	v.Upload(own+"/entries/1", "<svg/>", "description=Damp").Expect(http.StatusUnprocessableEntity).Says("#notice", "not a PNG").Says("textarea", "Damp")
	refused := v.Upload(own+"/entries/1", picturetest.Sprite(1), "description=Damp&evolves_from=9").Expect(http.StatusUnprocessableEntity)
	second := refused.PressWith("#save-entry", "description="+refused.Text("textarea")+"&then=next&evolves_from=&types=Grass").Says("h1", "Fern").Says("#done", "Moss was saved")
	second.PressWith("#add-entry", "description=Tall&types=Grass").Says("h1", "A new entry")
	v.Upload(own+"/entries", picturetest.Sprite(2), "name=Ash&then=previous").Follow().Says("h1", "Oak")
	if d := v.newest(own); d.At(0).Description != "Damp" || d.At(1).Description != "Tall" || d.At(0).Picture == "" || d.At(3).Picture == "" {
		t.Errorf("it has %+v", d.Species())
	}
}

func TestAFirstStageStaysOneWhenItsEarlierStageIsAdded(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", "name\nPikachu\nClefairy\n", "").Location()
	v.Get(own+"/entries/1").PressWith("#save-entry", "evolves_from=&types=Electric")
	v.Get(own+"/entries/2").PressWith("#save-entry", "types=Fairy")
	v.Post(own+"/entries", "name=Pichu").Follow()
	v.Post(own+"/entries", "name=Mélo").Follow()
	if d := v.newest(own); d.At(0).EvolvesFrom != dex.NoEarlierStage || d.At(1).EvolvesFrom != 4 {
		t.Errorf("it has %+v", d.Species())
	}
}

func TestAnEditedPokedexComesBackFromItsZip(t *testing.T) {
	s := newSite(t, Config{})
	texts := []string{"", "None", "-", "'-", "?", "=1", "7", "Yes", "Pikachu", "Pichu", "Terhal", "Water/Ice", "Light & Sound", "a  b\u200b", "Flabe\u0301be\u0301", "# no", "Total"}
	choices := [][]string{
		append([]string{"name"}, texts[1:]...), append([]string{"form"}, texts...), append([]string{"description"}, texts...), append([]string{"types"}, texts[1:]...),
		{"base_hp", "", "9"}, {"color", "", "red"}, {"shape", "", "ball"}, {"legend", "", "true", "false"},
		{"evolves_from", "", "auto", "1"}, {"habitat", "", "lake"}, {"capture_rate", "0", "3", "200"},
	}
	forms := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) url.Values {
		form := url.Values{}
		for _, c := range choices {
			form.Set(c[0], rapid.SampledFrom(c[1:]).Draw(t, c[0]))
		}
		return form
	}), 3, 5)
	for seed := range 25 {
		v := s.visitor(t)
		own := v.Upload("/dexes", "name\nRaichu\n", "").Location()
		v.Upload(own+"/entries/1", picturetest.Sprite(1), "base_hp=&color=&shape=").Location()
		for _, form := range forms.Example(seed) {
			v.Post(own+"/entries", form.Encode()).Location()
		}
		again := v.Upload("/dexes", v.Get(own+"/pokedex.zip").Body.String(), "").Location()
		if diff := cmp.Diff(v.newest(own).Species(), v.newest(again).Species()); diff != "" {
			t.Fatalf("seed %d (-downloaded +uploaded):\n%s", seed, diff)
		}
	}
}

func TestPicturesStayWithTheirCreaturesWhenAFileRenumbersThem(t *testing.T) {
	v := newVisitor(t)
	files := picturetest.Files{"dex.csv": "no,name,type\n1,Moss,Bug\n2,Fern,Bug\n", "1.png": picturetest.Sprite(1), "2.png": picturetest.Sprite(2)}
	own := v.Upload("/dexes", files.Zip(), "").Location()
	before := v.newest(own)
	for _, rows := range []string{"1,Ant,Ice\n2,Moss,Bug\n3,Fern,Bug\n", "1,Ant,Ice\n3,Moss,Bug\n2,Fern,Bug\n"} {
		v.Upload(own+"/file", "no,name,type\n"+rows, "").Follow()
		if d := v.newest(own); d.At(0).Picture != "" || d.At(1).Picture != before.At(0).Picture || d.At(2).Picture != before.At(1).Picture {
			t.Errorf("after %q the entries are %+v", rows, d.Species())
		}
	}
}

func TestEditsGoToARowWithANewNameOnlyIfTheMakerSays(t *testing.T) {
	for keep, want := range map[string]string{"mine": "2 Cactus Bug 7%", "file": "2 Cactus Bug 20%"} {
		v := newVisitor(t)
		own := v.Upload("/dexes", "no,name,type,catch\n2,Fern,Bug,20%\n", "").Location()
		v.Post(own+"/entries/1", "catch_percent=7").Follow()
		const changed = "no,name,type,catch\n2,Cactus,Bug,20%\n"
		v.Upload(own+"/file", changed, "").Expect(http.StatusUnprocessableEntity).Says("#conflicts", "Cactus is another creature")
		v.Upload(own+"/file", changed, "keep="+keep).Follow()
		v.hasEntries(own, want)
	}
}

func TestStagesThatAllPointBackAreNamedOnThePreview(t *testing.T) {
	const file = "No,Name,Type,Evolution\n1,Moss,Grass,\n2,Fern,Grass,Moss (Lv. 16)\n3,Oak,Rock,Fern (Lv. 32)\n"
	newVisitor(t).Upload("/dexes", file, "").Follow().Says("main", "names an earlier row")
}

func TestAnEvolutionIsNeitherDroppedNorInventedInSilence(t *testing.T) {
	v := newVisitor(t)
	const nested = `[{"name": "Moss", "type": "Bug", "catch": "9%", "evolves_to": [{"name": "Fern", "evolves_to": [{"name": "Oak"}]}, {"name": "Elm"}]},
		{"name": "Fern", "type": "Bug", "catch": "9%"}, {"name": "Oak", "type": "Bug", "catch": "9%"}, {"name": "Elm", "type": "Bug", "catch": "9%"}]`
	v.hasEntries(v.Upload("/dexes", nested, "").Location(), "1 Moss Bug 9%; 2 Fern Bug 9% from Moss; 3 Oak Bug 9% from Fern; 4 Elm Bug 9% from Moss")

	const file = "Name,Type,Catch,Evolves into\nMoss,Bug,9%,Fire Stone\nPeb,Bug,9%,Boul; Gemm\nBoul,Bug,9%,\nFire,Bug,9%,\nStone,Bug,9%,\n"
	own := v.Upload("/dexes", file, "").Location()
	v.hasEntries(own, "1 Moss Bug 9%; 2 Peb Bug 9%; 3 Boul Bug 9% from Peb; 4 Fire Bug 9%; 5 Stone Bug 9%")
	v.Get(own).Says("main", "Gemm")
}

func TestAnAddedEntryIsNotTheRemovedOneWhoseNumberItTook(t *testing.T) {
	v := newVisitor(t)
	const file = "no,name,type,catch\n1,Moss,Bug,9%\n"
	own := v.Upload("/dexes", file+"2,Peb,Rock,9%\n", "").Location()
	v.Post(own+"/entries/2/delete", "confirm=yes").Follow()
	v.Post(own+"/entries", "name=Zap&catch_percent=5").Follow()
	v.Upload(own+"/entries/2/picture", picturetest.Sprite(1), "").Follow()
	v.Upload(own+"/file", file, "").Follow()
	v.hasEntries(own, "1 Moss Bug 9%; 2 Zap Normal 5%")
	v.Upload(own+"/file", file, "edits=drop").Follow()
	v.hasEntries(own, "1 Moss Bug 9%")
}

func TestAnEntryIsKnownHoweverMuchItWasEdited(t *testing.T) {
	v := newVisitor(t)
	const header = "no,name,type,catch,description\n"
	own := v.Upload("/dexes", header+"1,Ant,Ice,9%,a\n2,Moss,Bug,9%,b\n3,Fern,Bug,9%,c\n4,Peb,Rock,9%,d\n", "").Location()
	v.Post(own+"/entries/1/delete", "confirm=yes").Follow()
	v.Post(own+"/entries/3/delete", "confirm=yes").Follow()
	v.Post(own+"/entries", "name=Zap&number=4&types=Rock&catch_percent=9").Follow() // like Peb, but not Peb
	v.Post(own+"/entries/1", "name=Elm&number=20&description=Tall").Follow()
	v.Post(own+"/entries/2", "name=Moss&number=2").Follow()
	const changed = header + "4,Peb,Rock,70%,d\n1,Ant,Ice,9%,a\n2,Moss,Bug,50%,b\n3,Fern,Bug,60%,c\n"
	v.Upload(own+"/file", changed, "").Expect(http.StatusUnprocessableEntity).Says("#conflicts", "Peb: The whole entry Yours: leave it removed").Press("#keep-chosen")
	v.hasEntries(own, "20 Elm Bug 50%; 2 Moss Bug 60%; 4 Zap Rock 9%")
	v.Upload(own+"/file", strings.Replace(changed, "50%", "55%", 1), "").Follow()
	v.hasEntries(own, "20 Elm Bug 55%; 2 Moss Bug 60%; 4 Zap Rock 9%")
}

func TestALoopOfAnEditAndTheFileIsAskedAbout(t *testing.T) {
	for button, want := range map[string]string{
		"#keep-chosen": "1 Ant Bug 9%; 2 Moss Bug 9% from Fern; 3 Fern Bug 9% from Ant",
		"#take-file":   "1 Ant Bug 9%; 2 Moss Bug 9%; 3 Fern Bug 9% from Moss",
	} {
		v := newVisitor(t)
		const file = "no,name,type,catch,evolves from\n1,Ant,Bug,9%,\n2,Moss,Bug,9%,\n3,Fern,Bug,9%,"
		own := v.Upload("/dexes", file+"Ant", "").Location()
		v.Post(own+"/entries/2", "evolves_from=3").Follow()
		asked := v.Upload(own+"/file", file+"Moss", "").Expect(http.StatusUnprocessableEntity)
		asked.Says("#conflicts", "Yours: Moss evolves from Fern The file’s: Fern evolves from Moss").Press(button)
		v.hasEntries(own, want)
	}
}

func TestCatchPercentAndCaptureRateStayTogether(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", "name,type,catch\nMoss,Bug,20%\n", "").Location()
	v.Post(own+"/entries/1", "catch_percent=19").Follow()
	v.Upload(own+"/file", "name,type,catch\nMoss,Bug,100%\n", "keep=mine").Follow()
	if s := v.newest(own).At(0); s.CatchPercent != 19 || s.CaptureRate != 51 {
		t.Errorf("it has %d%% and a rate of %d", s.CatchPercent, s.CaptureRate)
	}
}

func TestAPictureConflictShowsBothPictures(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", threeCreatures, "").Location()
	v.Upload(own+"/entries/1/picture", picturetest.Sprite(1), "").Follow()
	asked := v.Upload(own+"/file", picturetest.Files{"moss.png": picturetest.Sprite(2)}.Zip(), "").Expect(http.StatusUnprocessableEntity)
	shown := func(i int) dex.PictureID {
		return dex.PictureIDOf(v.Get(asked.Find("#conflicts img").Eq(i).AttrOr("src", "/none")).Expect(http.StatusOK).Body.Bytes())
	}
	mine, sent, before := shown(0), shown(1), v.newest(own).At(0).Picture
	v.Get("/pictures/" + string(sent)).Expect(http.StatusNotFound) // nothing is stored yet
	asked.Press("#take-file")
	if after := v.newest(own).At(0).Picture; mine != before || sent != after {
		t.Errorf("%s and %s were shown, for %s and %s", mine, sent, before, after)
	}
}

func TestAnotherCreatureInARowDoesNotGetItsPicture(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", picturetest.Files{"dex.csv": "no,name,type\n2,Fern,Bug\n", "fern.png": picturetest.Sprite(1)}.Zip(), "").Location()
	v.Post(own+"/entries/1", "catch_percent=7").Follow()
	v.Upload(own+"/file", "no,name,type\n2,Cactus,Bug\n", "keep=file").Follow().Says("#pictures h2", "0 of 1").Says("#unmatched", "fern.png")
}

func TestAChangeOfTypeMovesOnlyAHabitatThatNoFileGave(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{"name,type,habitat\nMoss,Grass,Forest\n": "Forest", "name,type\nMoss,Grass\n": "Peaks"} {
		v := newVisitor(t)
		path := v.Upload("/dexes", file, "").Location()
		v.Get(path+"/entries/1").PressWith("#save-entry", "types=Fire").Says("#would-be .figures", want)
		v.Upload(path+"/file", file, "").Location()
		v.Get(path+"/entries/1").Says("#would-be .type", "Fire").Says("#would-be .figures", want)
	}
}
