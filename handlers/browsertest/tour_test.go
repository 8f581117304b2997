package browsertest

import (
	"fmt"
	"path"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

// names are what a player chooses, and what pages must make room for.
type names struct {
	trainer, dexName string
	creature, kind   string // a creature's name lacks its last letter
}

var (
	ordinaryNames = names{trainer: trainer, dexName: "Meadow", creature: "Mosslin", kind: "Grass"}
	longestNames  = names{
		trainer:  strings.Repeat("W", game.MaxTrainerLength),
		dexName:  strings.Repeat("D", dex.MaxNameLength),
		creature: strings.Repeat("M", dex.MaxNameLength-1),
		kind:     strings.Repeat("K", dex.MaxNameLength),
	}
)

func (c names) classicFile() string {
	file := ""
	for i, letter := range "abcdef" {
		file += fmt.Sprintf("%d %s%c %s 40\n", i+1, c.creature, letter, c.kind)
	}
	return file
}

// tour takes a browser to every page of the site, in each state that looks different.
type tour struct {
	*browser
	names   names
	inspect func(*browser)
}

// uploadPages uploads a Pokédex, and plays each kind of game on it.
func (t tour) uploadPages() db.DexID {
	uploaded := t.dexPages()
	t.safariPages(uploaded)
	t.challengePages()
	t.clubPages()
	t.trekPages(uploaded)
	t.winPages(uploaded)
	return uploaded
}

// stop inspects the page, once its landmark shows that it is the one meant.
func (t tour) stop(name, landmark string) {
	t.t.Helper()
	t.waitFor(landmark)
	t.subtest(name, t.inspect)
}

func (t tour) stopAt(path, name, landmark string) {
	t.t.Helper()
	t.open(path)
	t.stop(name, landmark)
}

func (t tour) visitorPages() {
	t.stopAt("/", "start", "#start")
	t.fill("#trainer", t.names.trainer+strings.Repeat("!", game.MaxTrainerLength))
	t.follow("#start")
	t.stop("start refused", "#notice")
	t.stopAt("/help", "help", "h1")
	t.stopAt("/settings", "settings", "#save-settings")
	t.stopAt(missingPage, "not found", "#notice")
	t.stopAt("/account", "account of a visitor", "#recover")
	t.fill("#code", "not a code")
	t.follow("#recover")
	t.stop("account with a wrong code", "#notice")
}

func (t tour) labPages() {
	t.stopAt("/lab", "lab", "#ranking")
	t.replacing("#findings", func() { t.click("#throw-one") })
	t.stop("lab after one throw", "#result")
	t.replacing("#findings", func() { t.click("#throw-many") })
	t.stop("lab after many throws", "#outcomes td:nth-child(3)")
	t.stopAt("/lab?rate=999", "lab error", "#notice")
}

func (t tour) dexPages() db.DexID {
	t.newGameOf(t.names.trainer, game.Safari, db.Kanto) // the upload then belongs to the test's player
	t.stopAt("/dexes", "dexes", "#upload")
	t.fill("#text", t.names.classicFile()+"7 "+t.names.creature+" Fire 900\n")
	t.fill(`form:has(#text) [name="name"]`, t.names.dexName)
	t.follow("#upload")
	t.click("details summary")
	t.stop("dexes with errors", "#errors")

	t.follow("#skip-rows")
	id := db.DexID(path.Base(eval[string](t.browser, "location.pathname")))
	t.follow("#share")
	t.stop("preview", "#share-link")
	shared := eval[string](t.browser, "new URL("+element("#share-link")+".value).pathname")
	t.follow("#delete-dex")
	t.stop("confirm deleting a dex", "#question")
	t.editorPages("/dexes/" + string(id))
	t.stopAt(shared, "shared dex", "#entries")
	t.stopAt("/lab?entry=1&dex="+string(id), "lab with an upload", "#ranking")
	return id
}

// editorPages works on a copy, since later pages need the upload as it is.
func (t tour) editorPages(dexPath string) {
	t.open(dexPath)
	t.follow("#copy-dex")
	own := eval[string](t.browser, "location.pathname")
	t.stopAt(own+"/entries/2?evolves_from=1&meet=ultra", "an entry's form", "#family")
	t.stopAt(own+"/file", "a new file", "#upload")
	t.chooseFile(tempFile(t.t, "art.zip", picturetest.Files{"1.png": picturetest.Sprite(1), "2.svg": "", "logo.png": ""}.Zip()))
	t.follow("#upload")
	t.stop("preview with pictures", "#refused-pictures")
	t.open(own + "/entries/1")
	t.fillAndSeeRedrawn("#base_hp", "7")
	t.follow("#save-entry")
	t.open(own + "/file")
	t.chooseFile(tempFile(t.t, "new.csv", "name\nMoss\n"))
	t.click("#upload")
	t.stop("a file's conflicts", "#conflicts")
}

func (t tour) safariPages(dexID db.DexID) {
	saved := t.newGameOf(t.names.trainer, game.Safari, dexID)
	t.stopAt(saved.path("hunt"), "safari welcome", ".welcome")
	t.follow("#hunt")
	t.stop("safari meeting", ".balls")
	t.follow("#throw-ultra")
	t.stop("safari result", "#result")
	g := saved.playUntil(atLastBall)
	t.stopAt(saved.path("hunt"), "safari last ball", ".balls :disabled")
	t.follow(advisedBall(g))
	t.stop("safari summary", "#play-again")
	t.follow("#see-review")
	t.stop("safari review", "#review")
	t.open(saved.path("summary"))
}

// challengePages start from a Safari's summary.
func (t tour) challengePages() {
	t.follow("#challenge-friend")
	page := eval[string](t.browser, "location.pathname")
	t.follow("#play")
	saved := savedGame{t.t, t.site, db.GameID(path.Base(path.Dir(eval[string](t.browser, "location.pathname"))))}
	c, err := t.site.store.Challenge(t.t.Context(), db.Everyone, path.Base(page))
	must(t.t, err)
	_, err = t.site.store.JoinChallenge(t.t.Context(), db.Author{Device: db.NewDevice()}, c, t.names.trainer)
	must(t.t, err)
	saved.playUntil(func(g game.Game) bool { return g.Over })
	t.stopAt(saved.path("summary"), "summary of a challenge", "#see-board")
	t.stopAt(page+"?live=no", "challenge", "#ranked")
	t.follow("#manage")
	t.stop("challenge entries", "#entries li")
	t.open(page + "/debrief")
	t.click("#scores details summary")
	t.stop("debrief", "#hardest")
	t.stopAt("/challenges", "challenges", "#challenges")
	t.stopAt("/daily?live=no", "daily", "#play")
}

func (t tour) clubPages() {
	t.stopAt("/clubs", "clubs", "#create-club")
	t.fill("#title", t.names.dexName)
	t.follow("#create-club")
	page := eval[string](t.browser, "location.pathname")
	t.follow("#new-round")
	t.stop("a new round", "#rolls")
	t.follow("#create-challenge")
	t.open(page + "/members")
	t.fill("#names", t.names.trainer)
	t.follow("#add-members")
	t.stop("members", "#member-list a")
	t.follow("#member-list a")
	t.stop("a member", "#remove")
	t.stopAt(page+"/cards", "cards", "#seat-cards li")
	t.stopAt("/seat/"+t.text("#seat-cards code"), "a seat", "#take-seat")
	t.follow("#take-seat")
	t.stop("club", "#seat")
}

func (t tour) trekPages(dexID db.DexID) {
	saved := t.newGameOf(t.names.trainer, game.Trek, dexID)
	saved.playUntil(func(g game.Game) bool { return g.Turn == 2 })
	t.stopAt(saved.path("hunt"), "trek", "#hint")
	t.follow("[data-spot=next]")
	t.click(".trek-panel summary")
	t.stop("trek with a spot's working", "#creature")
	saved.playUntil(func(g game.Game) bool { return g.Over })
	t.stopAt(saved.path("review"), "trek review", "#review")
}

func (t tour) winPages(dexID db.DexID) {
	saved := t.newGameOf(t.names.trainer, game.Adventure, dexID)
	g := saved.playUntil(aboutTo(win))
	t.open(saved.path("hunt"))
	t.follow(advisedBall(g))
	t.stop("win", "#win")
	t.stopAt(saved.path("summary"), "summary of a win", "#win")
}

func (t tour) adventurePages(dexID db.DexID) {
	saved := t.newGameOf(t.names.trainer, game.Adventure, dexID)
	t.stopAt(saved.path("hunt"), "adventure welcome", ".welcome")
	t.stopAt(saved.path("farm"), "empty farm", "#place-farmland")
	t.follow(`.map [value="12,3"]`)
	t.stop("farm ground", "#build-farmland")

	g := saved.playUntil(onDay(12))
	t.stopAt(saved.path("hunt"), "habitats", ".habitats")
	t.stopAt(saved.path("farm")+firstProperty(g), "farm property", "#demolish")
	t.follow("#end-day")
	t.stop("farm ledger", "#ledger")
	t.follow("#demolish")
	t.stop("question", "#confirm")
	t.stopAt(saved.path("farm?view=list"), "farm list", "#build-typed")
	t.open(saved.path("shop"))
	t.follow("#buy-poke-1")
	t.stop("shop", "#result")
	t.stopAt(saved.path("inventory"), "inventory", "#inventory")
	t.stopAt(saved.path("pokedex"), "pokedex table", "#statistics")
	t.stopAt(saved.path("pokedex?view=gallery"), "pokedex gallery", ".gallery")
	t.follow(".gallery a:has(.caught)")
	t.stop("pokedex entry", ".entry-card")
	t.stopAt(saved.path("types"), "types", "#types")
	t.open(saved.path("journal"))
	t.click("main .journal summary")
	t.stop("journal", "main .journal [open] li")

	g = saved.playUntil(aboutToThrow)
	t.stopAt(saved.path("hunt"), "adventure meeting", "#hp")
	t.follow(advisedBall(g))
	t.stop("adventure result", "#result")
	saved.playUntil(onDay(g.Adventure.Day + 1))
	t.follow("main [data-next]")
	t.stop("stale move", "#notice")
	if dexID == db.Kanto {
		t.laterAdventurePages(saved)
	}
}

func (t tour) laterAdventurePages(saved savedGame) {
	saved.playUntil(advising(game.TakePerk))
	t.stopAt(saved.path("hunt"), "perks, bait and requests", "#perks")
	saved.playUntil(advising(game.Evolve))
	t.open(saved.path("farm"))
	t.follow("#follow-advice")
	t.stop("farm after an evolution", "#growth")
	saved.playUntil(advising(game.Trail))
	t.stopAt(saved.path("hunt"), "trails", ".trails")
	t.follow("#hunt")
	t.stop("legend on its trail", "#patience")
}

func (t tour) playerPages() {
	t.stopAt("/trainer", "trainer", "#records li")
	t.stopAt("/", "start with games", "#games")
	t.follow(`#games [action$="/delete"] button`)
	t.stop("confirm deleting a game", "#question")
	t.stopAt("/account", "account", "#new-code")
	t.follow("#new-code")
	t.stop("confirm a new code", "#question")
	t.follow("main .danger")
	t.stop("new code", "#recovery-code")
	code := t.text("#recovery-code")
	t.follow("#delete-all")
	t.stop("confirm deleting everything", "#question")
	t.open("/account/sign-out")
	t.follow("main .danger")
	t.stop("signed out", "#done")
	t.fill("#trainer", t.names.trainer)
	t.follow("#start")
	t.follow(`footer a[href="/help"]`)
	t.stop("help with the way back", "#way-back")
	t.open("/account")
	t.fill("#code", code)
	t.follow("#recover")
	t.stop("whether games come along", ".answer")
	t.follow(`[value="leave"]`)
}

// firstProperty is the query that selects it on the farm page.
func firstProperty(g game.Game) string {
	at := g.Adventure.Farm.Properties[0].At
	return fmt.Sprintf("?cell=%d,%d", at.X, at.Y)
}
