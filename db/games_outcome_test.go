package db

import (
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
)

func TestAMoveForeseenOnAnotherSaveOfTheSameTurnIsPlayedAgain(t *testing.T) {
	s, device := open(t), NewDevice()
	g := obeyCoach(t, s, device, startGame(t, s, device, Kanto, game.Safari), 1)
	onWriter(t, s, `UPDATE games SET save = replace(save, '"trainer":"', '"trainer":"Other ')`)
	after := must(s.MakeMove(t.Context(), device, g.ID, g.Turn, game.Move{Action: game.Throw, Ball: capture.Poke}))(t)
	expectEqual(t, "Other "+g.Trainer, after.Trainer)
	expectWhole(t, s, device, after)
}

func TestASaveKeepsItsLengthWhileThatWastesLittle(t *testing.T) {
	for _, c := range []struct{ needed, stored, want int }{
		{300, 290, 512}, {512, 512, 512}, {513, 512, 768}, {5_300, 6_144, 6_144}, {700, 6_144, 768},
	} {
		if got := paddedLength(c.needed, c.stored); got != c.want {
			t.Errorf("%d bytes over %d are padded to %d, want %d", c.needed, c.stored, got, c.want)
		}
	}
}
