package db

import (
	"fmt"
	"math/rand/v2"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
)

func hostChallenge(t *testing.T, s *Store, host Device) Challenge {
	t.Helper()
	page := must(s.CreateChallenge(t.Context(), Author{Device: host}, NewChallenge{Mode: game.Safari, Title: challenge.Title{Text: "Friday"}, Dex: BuiltInAt(Kanto)}))(t)
	return must(s.Challenge(t.Context(), host, path.Base(page)))(t)
}

func finishSafari(t testing.TB, s *Store, device Device, g Game) {
	t.Helper()
	obeyCoach(t, s, device, g, 2*game.SafariLength-g.Turn)
}

// addCrowd gives a challenge so many attempts, each of a new player.
func addCrowd(t *testing.T, s *Store, c Challenge, attempts int) {
	const scores, skills = 12, 4 // so few that many are equal
	t.Helper()
	dice := rand.New(rand.NewPCG(1, 2))
	check(t, s.writer.do(t.Context(), func(t tx) error {
		for range attempts {
			finished, skill := dice.IntN(10) > 0, challenge.NoSkill
			if finished {
				skill += dice.IntN(skills)
			}
			if err := t.exec(`INSERT INTO players DEFAULT VALUES;
				INSERT INTO attempts (challenge_id, player_id, trainer, name_key, joined_at, finished, score, skill)
				VALUES (?, last_insert_rowid(), 'Ann', 'ann', 0, ?, ?, ?)`, c.row, finished, dice.IntN(scores), skill); err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestRanksFromTheCountsEqualThoseFromTheAttempts(t *testing.T) {
	t.Run("score first", func(t *testing.T) { checkRanks(t, 0, "score DESC, skill DESC") })
	t.Run("skill first", func(t *testing.T) { checkRanks(t, 1, "skill DESC, score DESC") })
}

func checkRanks(t *testing.T, skillFirst int, order string) {
	t.Parallel()
	s, host := open(t), NewDevice()
	c := hostChallenge(t, s, host)
	addCrowd(t, s, c, 300)
	// A Trek cannot be quit, so every finished one has a skill.
	onWriter(t, s, fmt.Sprintf(`UPDATE attempts SET skill_first = %d, skill = iif(%[1]d AND finished, max(skill, 0), skill)`, skillFirst))
	addCrowd(t, s, hostChallenge(t, s, host), 20)
	for _, change := range []string{
		`UPDATE attempts SET removed = 1 WHERE id % 7 = 0`,
		`UPDATE attempts SET score = score + 3, finished = 1, skill = 1 WHERE NOT finished AND id % 2 = 0`,
		`DELETE FROM players WHERE id % 5 = 0`,
	} {
		onWriter(t, s, change)
	}
	for _, c.Closed = range []bool{false, true} {
		want := ask[string](t, s.readers, fmt.Sprintf(`SELECT group_concat(id || ':' || rank, ' ') FROM (
			SELECT id, rank() OVER (ORDER BY `+order+`) AS rank FROM attempts
			WHERE challenge_id = %d AND NOT removed AND (finished OR %t) ORDER BY rank, id)`, c.row, c.Closed))
		var got []string
		var board challenge.Board
		for offset := 0; offset < 300; offset += 7 {
			board = must(s.Board(t.Context(), host, c, offset, 7))(t)
			for _, a := range board.Ranked {
				got = append(got, fmt.Sprint(a.ID, ":", a.Rank))
				_, worse, err := rankOf(t.Context(), s.readers, c, a.ID)
				check(t, err)
				expectEqual(t, countRows(t, s, fmt.Sprintf(`attempts a, attempts own WHERE own.id = %d AND a.challenge_id = own.challenge_id
					AND NOT a.removed AND (a.finished OR %t) AND (a.major, a.minor) < (own.major, own.minor)`, a.ID, c.Closed)), worse)
			}
		}
		expectEqual(t, strings.Fields(want), got)
		expectEqual(t, len(got), board.RankedCount)
	}
	check(t, s.DeletePlayer(t.Context(), host))
	expectAsNew(t, s, "attempts", "major_counts", "minor_counts")
}

func TestLookingAtADailyStoresNothing(t *testing.T) {
	s := open(t)
	c := must(s.Daily(t.Context(), game.Safari, daily.First, DexInfo{ID: Kanto}, time.UTC))(t)
	must(s.Board(t.Context(), NewDevice(), c, 0, 10))(t)
	if _, err := s.JoinChallenge(t.Context(), Author{Device: NewDevice()}, c, ""); err == nil {
		t.Error("joining with no name was not refused")
	}
	expectAsNew(t, s, "challenges", "players")
}

func TestAResultThatCannotBeWrittenUndoesItsMove(t *testing.T) {
	s, device := open(t), NewDevice()
	id := must(s.JoinChallenge(t.Context(), Author{Device: device}, hostChallenge(t, s, device), "Ann"))(t)
	g := obeyCoach(t, s, device, must(s.Game(t.Context(), device, id))(t), 1)
	onWriter(t, s, `CREATE TRIGGER fault BEFORE UPDATE ON attempts BEGIN SELECT raise(ABORT, 'fault'); END`)
	if _, err := s.MakeMove(t.Context(), device, id, g.Turn, game.Move{Action: game.Throw, Ball: capture.Poke}); err == nil {
		t.Error("the move was answered as made")
	}
	expectEqual(t, g.Turn, must(s.Game(t.Context(), device, id))(t).Turn)
}
