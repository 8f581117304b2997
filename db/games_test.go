package db

import (
	"bytes"
	"errors"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// expectWhole checks that g is what is stored, with tallies and a journal that agree with it.
func expectWhole(t *testing.T, s *Store, device Device, g Game) {
	t.Helper()
	var export bytes.Buffer
	check(t, must(s.ExportGame(t.Context(), device, g.ID))(t).Write(&export, locale.English.Text))
	file := must(savefile.ReadFrom(bytes.NewReader(export.Bytes()), int64(export.Len())))(t)
	expectEqual(t, g.State, file.Game.State)
	if got, want := len(file.Journal), min(g.Turn, game.MaxJournalLines); got != want {
		t.Errorf("the journal has %d lines, want %d", got, want)
	}
}

func TestOnlyTheMoveOfThisTurnIsMade(t *testing.T) {
	s, device := open(t), NewDevice()
	g := obeyCoach(t, s, device, startGame(t, s, device, Kanto, game.Safari), 1)
	hunt, quit := game.Move{Action: game.Hunt}, game.Move{Action: game.Quit, Confirmed: true}
	for _, c := range []struct {
		device Device
		turn   int
		move   game.Move
		want   error
	}{
		{device, 0, hunt, ErrRepeated},
		{device, 0, quit, ErrStaleTurn},
		{device, 2, quit, ErrStaleTurn},
		{NewDevice(), 1, quit, ErrNotFound},
	} {
		if _, err := s.MakeMove(t.Context(), c.device, g.ID, c.turn, c.move); !errors.Is(err, c.want) {
			t.Errorf("%s at turn %d: got %v, want %v", c.move.Action, c.turn, err, c.want)
		}
	}
	expectWhole(t, s, device, g)
}

func TestTheJournalIsTrimmed(t *testing.T) {
	s, device := open(t), NewDevice()
	short := obeyCoach(t, s, device, startGame(t, s, device, Kanto, game.Safari), 10)
	long := obeyCoach(t, s, device, startGame(t, s, device, National, game.Adventure), game.MaxJournalLines+100)
	if got, want := countRows(t, s, "journal"), short.Turn+game.MaxJournalLines; got != want {
		t.Errorf("%d lines are stored, want %d", got, want)
	}
	expectWhole(t, s, device, short)
	expectWhole(t, s, device, long)
	expectEqual(t, long.JournalLine().Events, must(s.Journal(t.Context(), long, 1))(t)[0].Events)
	expectEqual(t, 0, countRows(t, s, `journal WHERE text <> ''`))
}

func TestGamesAreLimited(t *testing.T) {
	s, device := open(t), NewDevice()
	own := must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t)
	first := startGame(t, s, device, own, game.Safari)
	for range MaxGamesPerPlayer - 1 {
		startGame(t, s, device, Kanto, game.Safari)
	}
	if _, err := s.CreateGame(t.Context(), Author{Device: device}, BuiltInAt(Kanto), newState(t, game.Safari, dex.Kanto())); refusal.CauseOf(err) != refusal.NoRoom {
		t.Errorf("one game too many: got %v", err)
	}
	file := must(s.ExportGame(t.Context(), device, first.ID))(t)
	if _, err := s.ImportGame(t.Context(), Author{Device: device}, file, nil); refusal.CauseOf(err) != refusal.NoRoom {
		t.Errorf("one import too many: got %v", err)
	}
	if games, versions := countRows(t, s, "games"), countRows(t, s, "version_species"); games != MaxGamesPerPlayer || versions != 1 {
		t.Errorf("%d games and %d versions are stored", games, versions)
	}
	startGame(t, s, NewDevice(), Kanto, game.Safari)
	check(t, s.DeleteGame(t.Context(), device, first.ID))
	startGame(t, s, device, Kanto, game.Safari)
}

func TestAMoveGoesOnFromWhatIsStoredAndNotFromWhatIsCached(t *testing.T) {
	folder, device := t.TempDir(), NewDevice()
	stores := []*Store{openIn(t, folder), openIn(t, folder)}
	g := startGame(t, stores[0], device, Kanto, game.Adventure)
	want := g.Game
	for i := range 20 {
		g = obeyCoach(t, stores[i%2], device, g, 2)
		for range 2 {
			want, _, _ = want.Play(coach.Advise(want).Move)
		}
	}
	expectEqual(t, want.State, g.State)
	expectWhole(t, stores[0], device, g)
}
