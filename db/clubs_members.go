package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Why an attempt is off its board.
const (
	removedForGood = iota + 1
	removedWithMember
)

const (
	memberIsHidden = `hidden OR name_key IN (SELECT name_key FROM hidden_names)`
	selectMembers  = `SELECT id, name, card, player_id IS NOT NULL, ` + memberIsHidden + `, removed, language FROM members `
	setLanguage    = `UPDATE members SET language = ? WHERE id = ?`
)

func scanMember(row scanner) (m club.Member, err error) {
	err = row.Scan(&m.ID, &m.Name, &m.Card, &m.Seated, &m.Hidden, &m.Removed, &m.Language)
	return m, asNotFound(err)
}

// Members lists a club's members by name, the removed ones too. It checks no rights.
func (s *Store) Members(ctx context.Context, c Club) ([]club.Member, error) {
	return queryAll(ctx, s.readers, scanMember, selectMembers+`WHERE club_id = ? ORDER BY name_key`, c.row)
}

// Seat finds the member whose card has this code, and their club.
func (s *Store) Seat(ctx context.Context, device Device, card string) (Club, club.Member, error) {
	m, err := scanMember(s.readers.QueryRowContext(ctx, selectMembers+`WHERE card = :code AND NOT removed`, codeArg(card)))
	if err != nil {
		return Club{}, m, err
	}
	c, err := scanClub(s.readers.QueryRowContext(ctx, selectClubs+`clubs.id = (SELECT club_id FROM members WHERE id = :member)`,
		device.arg(), s.nowArg(), sql.Named("member", m.ID)))
	return c, m, err
}

// JoinClub gives the player a seat, or renames the one that they have.
func (s *Store) JoinClub(ctx context.Context, author Author, c Club, name string, today daily.Day) error {
	name, err := game.TrainerName(name)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(t tx) error {
		player, err := author.ensurePlayer(t)
		if err != nil {
			return err
		}
		// It may have been locked since the page looked.
		switch c, err = scanClub(t.row(selectClubs+`clubs.id = :club`, author.Device.arg(), s.nowArg(), c.arg())); {
		case err != nil:
			return err
		case c.Own != nil && c.Own.Removed:
			return refusal.New(refusal.NotNow, "club.removed")
		case c.Own != nil:
			return renameMember(t, c, c.Own.ID, name)
		case c.Locked && !c.Hosted:
			return refusal.New(refusal.NotNow, "club.locked")
		}
		member, err := insertMember(t, c, name)
		if err != nil {
			return err
		}
		// What they played before they left stays off the boards, and is still their one try.
		err = t.exec(`UPDATE attempts SET member_id = ? WHERE player_id = ? AND member_id IS NULL AND NOT duplicate
			AND challenge_id IN (SELECT id FROM challenges WHERE club_id = ?)`, member, player, c.row)
		return errors.Join(err, giveSeat(t, member, player), t.exec(setLanguage, author.Language, member), countDailies(t, player, today.FirstOfMonth()))
	})
}

func checkNameIsFree(t tx, c Club, name string, self int64) error {
	taken, err := scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM members WHERE club_id = ? AND name_key = ? AND id <> ?)`, c.row, nameKey(name), self))
	if taken {
		return refusal.New(refusal.BadInput, "club.name-taken", game.NameValue("Name", name))
	}
	return err
}

func insertMember(t tx, c Club, name string) (int64, error) {
	if err := checkNameIsFree(t, c, name, 0); err != nil {
		return 0, err
	}
	if members, err := scanOne[int](t.row(`SELECT count(*) FROM members WHERE club_id = ? AND NOT removed`, c.row)); err != nil || members >= club.MaxMembers {
		return 0, cmp.Or(err, refusal.New(refusal.NoRoom, "limit.members", message.Count(club.MaxMembers)))
	}
	return scanOne[int64](t.row(`INSERT INTO members (club_id, name, name_key, card) VALUES (?, ?, ?, ?) RETURNING id`,
		c.row, name, nameKey(name), randomCode(club.CardLength)))
}

func renameMember(t tx, c Club, member int64, name string) error {
	if err := checkNameIsFree(t, c, name, member); err != nil {
		return err
	}
	if err := t.exec(`UPDATE members SET name = ?, name_key = ? WHERE id = ?`, name, nameKey(name), member); err != nil {
		return err
	}
	return t.exec(`UPDATE attempts SET trainer = ?, name_key = ? WHERE member_id = ?`, name, nameKey(name), member)
}

// asHost runs a write on one of the player's own clubs.
func (s *Store) asHost(ctx context.Context, device Device, c Club, write func(tx) error) error {
	return s.writer.do(ctx, func(t tx) error {
		if _, err := scanOne[int64](t.row(`SELECT id FROM clubs WHERE NOT deleted AND `+clubIsHosted, c.arg(), device.arg())); err != nil {
			return asNotFound(err)
		}
		return write(t)
	})
}

// AddMembers makes a seat for each name that the club does not have, and never had from a list. It adds all of those or none.
func (s *Store) AddMembers(ctx context.Context, device Device, c Club, names []string) (added int, err error) {
	err = s.asHost(ctx, device, c, func(t tx) error {
		listed := map[string]bool{}
		for _, typed := range names {
			name, err := game.TrainerName(typed)
			if err != nil {
				return refusal.New(refusal.BadInput, "club.bad-listed-name", message.Quoted("Name", typed), message.Cause("Cause", err))
			}
			if listed[nameKey(name)] {
				return refusal.New(refusal.BadInput, "club.listed-twice", game.NameValue("Name", name))
			}
			listed[nameKey(name)] = true
			known, err := t.changes(`UPDATE members SET listed_key = coalesce(listed_key, ?2) WHERE club_id = ?1 AND ?2 IN (name_key, listed_key)`, c.row, nameKey(name))
			if err != nil {
				return err
			} else if known {
				continue
			}
			member, err := insertMember(t, c, name)
			if err == nil {
				err = t.exec(`UPDATE members SET listed_key = name_key WHERE id = ?`, member)
			}
			if err != nil {
				return err
			}
			added++
		}
		return nil
	})
	return added, err
}

// RenameMember renames a member of one of the player's own clubs, on all its boards.
func (s *Store) RenameMember(ctx context.Context, device Device, c Club, m club.Member, name string) error {
	name, err := game.TrainerName(name)
	if err != nil {
		return err
	}
	return s.asHost(ctx, device, c, func(t tx) error { return renameMember(t, c, m.ID, name) })
}

// HideMember keeps a member's name off the table and the boards, or shows it again.
func (s *Store) HideMember(ctx context.Context, device Device, c Club, m club.Member, hidden bool) error {
	return s.asHost(ctx, device, c, func(t tx) error {
		return t.exec(`UPDATE members SET hidden = ? WHERE id = ?; UPDATE attempts SET hidden = ? WHERE member_id = ?`, hidden, m.ID, hidden, m.ID)
	})
}

// RemoveMember takes a member off the table and the boards, or undoes that. An entry that was removed by itself stays so.
func (s *Store) RemoveMember(ctx context.Context, device Device, c Club, m club.Member, removed bool) error {
	return s.asHost(ctx, device, c, func(t tx) error {
		return t.exec(`UPDATE members SET removed = ? WHERE id = ?; UPDATE attempts SET removed = iif(?, ?, 0) WHERE member_id = ? AND removed <> ?`,
			removed, m.ID, removed, removedWithMember, m.ID, removedForGood)
	})
}

// ReplaceCard gives a seat a new code, and takes it from whoever holds it, who may have found the old one.
func (s *Store) ReplaceCard(ctx context.Context, device Device, c Club, m club.Member) error {
	return s.asHost(ctx, device, c, func(t tx) error {
		return errors.Join(t.exec(`UPDATE members SET card = ? WHERE id = ?`, randomCode(club.CardLength), m.ID), vacateSeats(t, `id = ?`, m.ID))
	})
}

// TakeSeat gives the player the seat that has this card, in place of any other in its club.
func (s *Store) TakeSeat(ctx context.Context, author Author, m club.Member, today daily.Day) error {
	return s.writer.do(ctx, func(t tx) error {
		player, err := author.ensurePlayer(t)
		if err != nil {
			return err
		}
		clubRow, err := scanOne[int64](t.row(`SELECT club_id FROM members WHERE id = ? AND card = ? AND NOT removed`, m.ID, m.Card))
		if err != nil {
			return asNotFound(err)
		}
		if err := vacateSeats(t, `player_id = ? AND club_id = ? AND id <> ?`, player, clubRow, m.ID); err != nil {
			return err
		}
		// Only today's, since on a shared computer the earlier Dailies were someone else's.
		return errors.Join(giveSeat(t, m.ID, player), t.exec(setLanguage, author.Language, m.ID), countDailies(t, player, today))
	})
}

// ChangeSeatsLanguage has all of the player's seats remember a language.
func (s *Store) ChangeSeatsLanguage(ctx context.Context, device Device, tag string) error {
	return s.writer.do(ctx, func(t tx) error {
		return t.exec(`UPDATE members SET language = :tag WHERE player_id = `+playerOfDevice, sql.Named("tag", tag), device.arg())
	})
}

// giveSeat moves a seat to a player, with its attempts and their games and nothing else.
func giveSeat(t tx, member, player int64) error {
	for _, statement := range []string{
		// The player may have attempts of a seat that they have left.
		`UPDATE attempts SET duplicate = 1 WHERE player_id = :player AND member_id IS NOT :member
			AND challenge_id IN (SELECT id FROM challenges WHERE club_id = (SELECT club_id FROM members WHERE id = :member))`,
		`UPDATE games SET player_id = :player WHERE id IN (SELECT game_id FROM attempts WHERE member_id = :member)`,
		`UPDATE attempts SET player_id = :player WHERE member_id = :member`,
		`UPDATE members SET player_id = :player WHERE id = :member`,
	} {
		if err := t.exec(statement, sql.Named("member", member), sql.Named("player", player)); err != nil {
			return err
		}
	}
	return nil
}

// vacateSeats gives each of the seats to a stand-in, with whom it waits for its card.
func vacateSeats(t tx, where string, args ...any) error {
	members, err := queryAll(context.Background(), t, scanOne[int64], `SELECT id FROM members WHERE player_id IS NOT NULL AND `+where, args...)
	for i := 0; err == nil && i < len(members); i++ {
		var player int64
		if player, err = scanOne[int64](t.row(`INSERT INTO players (stand_in) VALUES (1) RETURNING id`)); err == nil {
			err = giveSeat(t, members[i], player)
		}
	}
	return err
}

// LeaveClub gives up the player's seat for good. Its attempts leave the boards, but stay, so that there is no second try.
func (s *Store) LeaveClub(ctx context.Context, device Device, c Club) error {
	const own = `club_id = :club AND NOT removed AND player_id = ` + playerOfDevice
	return s.deleteAndClean(ctx, func(t tx) error {
		return errors.Join(
			t.exec(`UPDATE attempts SET removed = :why WHERE member_id = (SELECT id FROM members WHERE `+own+`)`, sql.Named("why", removedForGood), c.arg(), device.arg()),
			t.execSome(`DELETE FROM members WHERE `+own, c.arg(), device.arg()))
	})
}
