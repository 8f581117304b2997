package views

import (
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/farm"
)

// Page is one of a game's pages, named as in its URL.
type Page string

// A game's pages.
const (
	HuntPage      Page = "hunt"
	FarmPage      Page = "farm"
	ShopPage      Page = "shop"
	PokedexPage   Page = "pokedex"
	InventoryPage Page = "inventory"
	TypesPage     Page = "types"
	JournalPage   Page = "journal"
	SummaryPage   Page = "summary"
)

// Place is where in a game the player is.
type Place struct {
	Page     Page
	Selected *farm.Cell // on the farm
	ListView bool       // the farm as a list
}

// URL is the place's address in a game.
func (p Place) URL(gameID string) string {
	address, separator := "/games/"+gameID+"/"+string(p.Page), "?"
	if p.Page == FarmPage && p.Selected != nil {
		address, separator = address+"?cell="+cellValue(*p.Selected), "&"
	}
	if p.Page == FarmPage && p.ListView {
		address += separator + "view=list"
	}
	return address
}

func cellValue(cell farm.Cell) string { return strconv.Itoa(cell.X) + "," + strconv.Itoa(cell.Y) }

// Reply is how much of a page is sent.
type Reply int

// The kinds of reply.
const (
	WholePage Reply = iota
	SwapAll         // for htmx: the play and the journal
	SwapMove        // for htmx: the play and the journal's one new line
)

// Play is what every page of a game is drawn from.
type Play struct {
	game.Game
	Place
	ID      string
	DexName string
	Reply   Reply
	Fresh   bool   // the page answers the last move, so it plays it back
	Notice  string // why a move was not made
	Journal []game.JournalLine
	Advice  coach.Advice

	MentionRecovery bool
}

func (p *Play) path(rest string) string { return "/games/" + p.ID + "/" + rest }

func (p *Play) link(page Page) string { return p.path(string(page)) }

func (p *Play) entryLink(entry int) string { return p.path("pokedex/" + strconv.Itoa(entry+1)) }

func (p *Play) farmLink(cell farm.Cell) string {
	return Place{Page: FarmPage, Selected: &cell, ListView: p.ListView}.URL(p.ID)
}

// why is the reason that a move's button is disabled, or "".
func (p *Play) why(move game.Move) string {
	if err := p.Check(move); err != nil {
		return err.Error()
	}
	return ""
}

// playback is the outcome of the throw that this page plays back, or "".
func (p *Play) playback() capture.Outcome {
	if p.Notice != "" || p.Page != HuntPage && p.Page != SummaryPage {
		return ""
	}
	threw, _ := p.LastEvent(game.EventThrew)
	return threw.Outcome
}

// beforeCatch is the strip's figures as they were before the throw being played
// back, for those that would give its result away.
func (p *Play) beforeCatch() (money, caught string) {
	event, didCatch := p.LastEvent(game.EventCaught)
	switch {
	case !didCatch || p.playback() == "":
		return "", ""
	case event.New:
		return "", thousands(p.Caught.Len() - 1)
	case p.Adventure != nil:
		return (p.Adventure.Farm.Money - event.Money).String(), ""
	}
	return "", ""
}

func (p *Play) announcement() string {
	if p.Fresh {
		return p.LastLine().Text + " " + p.Advice.Text
	}
	return p.Notice
}

type tab struct {
	page        Page
	key         string
	name, short string
}

var (
	safariTabs = []tab{
		{HuntPage, "1", "Hunt", "Hunt"},
		{PokedexPage, "2", "Pokédex statistics", "Pokédex"},
		{InventoryPage, "3", "Inventory", "Inventory"},
		{TypesPage, "4", "List by type", "By type"},
	}
	adventureTabs = []tab{
		{HuntPage, "1", "Hunt", "Hunt"},
		{FarmPage, "F", "Farm", "Farm"},
		{ShopPage, "S", "Shop", "Shop"},
		{PokedexPage, "2", "Pokédex", "Dex"},
		{InventoryPage, "3", "Inventory", "Bag"},
		{TypesPage, "4", "List by type", "Types"},
		{JournalPage, "J", "Journal", "Journal"},
	}
)

func (p *Play) tabs() []tab { return choose(p.Mode == game.Safari, safariTabs, adventureTabs) }

// ExistsIn reports whether games of a mode have this page.
func (page Page) ExistsIn(mode game.Mode) bool {
	switch page {
	case HuntPage, PokedexPage, InventoryPage, TypesPage, JournalPage, SummaryPage:
		return true
	case FarmPage, ShopPage:
		return mode == game.Adventure
	}
	return false
}
