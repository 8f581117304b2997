package game

import "github.com/tallgrass/tallgrass/internal/locale"

// Everything here is on its way out, and goes with its last caller.

// LastLine is JournalLine with its Text.
func (g Game) LastLine() JournalLine {
	line := g.JournalLine()
	line.Text = locale.Text(line.Message(g.Dex))
	return line
}

func (c Crops) String() string { return locale.Text(c.Message()) }
