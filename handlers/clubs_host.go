package handlers

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/clubs"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) asClubHost(handle clubHandler) handler {
	return s.onClub(func(x *exchange, c db.Club) error {
		if !c.Hosted {
			return errNotTheHost
		}
		return handle(x, c)
	})
}

func membersURL(c db.Club) string { return c.Path() + "/members" }

func (s *server) lockClub(x *exchange, c db.Club) error {
	if err := s.Store.LockClub(x.ctx, x.device, c, x.field("locked") != "no"); err != nil {
		return err
	}
	return x.redirect(c.Path() + "#hosting")
}

func (s *server) deleteClub(x *exchange, c db.Club) error {
	question := x.question(c.Path(), "club-page.delete.title", "club-page.delete.text", message.Text("Title", c.Title), message.Count(c.Members))
	return s.askToWrite(x, question, "/clubs", ui.T(x.ctx, "club-page.delete.done"), func() error { return s.Store.DeleteClub(x.ctx, x.device, c) })
}

func (s *server) downloadTable(x *exchange, c db.Club) error {
	table, err := s.Store.Table(x.ctx, c, s.month(x, c), s.today())
	if err != nil {
		return err
	}
	header := []string{"trainer", "points"}
	for _, title := range table.Rounds {
		header = append(header, dexfile.SpreadsheetText(locale.English.Text(title)))
	}
	rows := [][]string{header}
	for _, row := range table.Rows {
		cells := []string{dexfile.SpreadsheetText(game.ShownName(row.Name)), strconv.Itoa(row.Points)}
		for _, skill := range row.Skills {
			cells = append(cells, ui.Choose(skill == club.Missed, "", strconv.Itoa(skill)))
		}
		rows = append(rows, cells)
	}
	return x.downloadCSV(fileName(c.Title, "-table.csv"), rows)
}

func (s *server) listMembers(x *exchange, c db.Club) error {
	return s.showMembers(x, c, clubs.MembersView{}, nil)
}

// showMembers answers a refusal too, and passes any other error on.
func (s *server) showMembers(x *exchange, c db.Club, view clubs.MembersView, refused error) (err error) {
	if refused != nil && !isRefusal(refused) {
		return refused
	}
	view.Club = c.Club
	if view.Members, err = s.Store.Members(x.ctx, c); err != nil {
		return err
	}
	if refused != nil {
		view.Notice = ui.SayError(x.ctx, refused)
		return x.render(http.StatusUnprocessableEntity, clubs.MembersPage(view))
	}
	return x.render(http.StatusOK, clubs.MembersPage(view))
}

// addMembers takes a name on each line. Columns pasted from a spreadsheet become one name.
func (s *server) addMembers(x *exchange, c db.Club) error {
	var names []string
	for line := range strings.FieldsFuncSeq(x.field("names"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if name := strings.Join(strings.Fields(line), " "); name != "" {
			names = append(names, name)
		}
	}
	added, err := s.Store.AddMembers(x.ctx, x.device, c, names)
	if err != nil {
		return s.showMembers(x, c, clubs.MembersView{TypedList: x.field("names")}, err)
	}
	return x.done(membersURL(c), ui.T(x.ctx, "members.added", message.Count(added), message.Grouped("Known", len(names)-added)))
}

func (s *server) printCards(x *exchange, c db.Club) error {
	members, err := s.Store.Members(x.ctx, c)
	if err != nil {
		return err
	}
	only := x.r.FormValue("member")
	members = slices.DeleteFunc(members, func(m club.Member) bool { return m.Removed || only != "" && only != strconv.FormatInt(m.ID, 10) })
	return x.render(http.StatusOK, clubs.CardsPage(c.Club, members, s.link(x, "")))
}

// onMember is for a path that names one of the host's members.
func (s *server) onMember(handle func(*exchange, db.Club, club.Member) error) handler {
	return s.asClubHost(func(x *exchange, c db.Club) error {
		members, err := s.Store.Members(x.ctx, c)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(members, func(m club.Member) bool { return strconv.FormatInt(m.ID, 10) == x.r.PathValue("member") })
		if i < 0 {
			return newProblem(http.StatusNotFound, "members.no-such.title", "members.no-such.text")
		}
		return handle(x, c, members[i])
	})
}

func (s *server) showMember(x *exchange, c db.Club, m club.Member) error {
	return x.render(http.StatusOK, clubs.MemberPage(c.Club, m, m.Name, ""))
}

// changeMember makes the one change that the form names.
func (s *server) changeMember(x *exchange, c db.Club, m club.Member) (err error) {
	switch form := x.r.Form; {
	case form.Has("hidden"):
		err = s.Store.HideMember(x.ctx, x.device, c, m, form.Get("hidden") != "no")
	case form.Has("removed"):
		err = s.Store.RemoveMember(x.ctx, x.device, c, m, form.Get("removed") != "no")
	default:
		err = s.Store.RenameMember(x.ctx, x.device, c, m, form.Get("trainer"))
	}
	switch {
	case isRefusal(err):
		return x.render(http.StatusUnprocessableEntity, clubs.MemberPage(c.Club, m, x.field("trainer"), ui.SayError(x.ctx, err)))
	case err != nil:
		return err
	}
	return x.redirect(fmt.Sprintf("%s#member-%d", membersURL(c), m.ID))
}

func (s *server) replaceCard(x *exchange, c db.Club, m club.Member) error {
	cards := fmt.Sprintf("%s/cards?member=%d", c.Path(), m.ID)
	question := x.question(membersURL(c), "members.replace.title", "members.replace.text")
	question.Items = []ui.Item{{Name: ui.Name(x.ctx, m.Name), Detail: ui.T(x.ctx, "members.card", message.Text("Code", ui.SpacedCode(m.Card)))}}
	return s.ask(x, question, func() error {
		if err := s.Store.ReplaceCard(x.ctx, x.device, c, m); err != nil {
			return err
		}
		return x.redirect(cards)
	})
}
