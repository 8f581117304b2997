package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/internal/locale"
)

const lineFormat = "max_hp,ball,rate[,hp[,status]]"

var errNoLine = errors.New("standard input has no line such as 19,Ultra,255: " + lineFormat)

type throwCommand struct {
	Critical bool   `help:"Allow critical captures."`
	Seed     string `placeholder:"N" help:"The same seed gives the same throw."`
}

func (cmd throwCommand) Run(c console) error {
	return readOdds(c.stdin, cmd.Critical, func(odds capture.Odds) bool {
		dice := game.NewDice(cmp.Or(cmd.Seed, rand.Text()))
		for _, sound := range odds.Throw(dice.Rand()).Sounds() {
			fmt.Fprintln(c.stdout, locale.English.Text(sound))
		}
		return false
	})
}

type oddsCommand struct {
	Critical bool `help:"Count critical captures in the chance."`
}

func (cmd oddsCommand) Run(c console) error {
	return readOdds(c.stdin, cmd.Critical, func(odds capture.Odds) bool {
		fmt.Fprintf(c.stdout, "%d\t%d\t%s\n", odds.Pass, odds.Critical, odds.Catch().Percent(4))
		return true
	})
}

// readOdds passes on the odds for each line that is not blank, for as long as use wants more.
func readOdds(input io.Reader, criticals bool, use func(capture.Odds) (wantsMore bool)) error {
	lines := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	result := errNoLine
	for number := 1; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		odds, err := parseLine(lines.Text(), criticals)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if result = nil; !use(odds) {
			return nil
		}
	}
	return cmp.Or(lines.Err(), result)
}

func parseLine(line string, criticals bool) (capture.Odds, error) {
	cells := strings.Split(line, ",")
	if len(cells) < 3 || len(cells) > 5 {
		return capture.Odds{}, fmt.Errorf("it must be %s, not %.60q", lineFormat, line)
	}
	cells = append(cells, "", "")
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " \t\"")
	}
	attempt, err := capture.Fields{
		MaxHP: cells[0], Ball: cells[1], Rate: cells[2], HP: cmp.Or(cells[3], "1"), Status: cmp.Or(cells[4], "2.5"),
	}.Parse()
	if err != nil {
		return capture.Odds{}, err
	}
	attempt.Criticals = criticals
	return attempt.Odds()
}
