package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"iter"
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
	for odds, err := range readOdds(c.stdin, cmd.Critical) {
		if err != nil {
			return err
		}
		dice := game.NewDice(cmp.Or(cmd.Seed, rand.Text()))
		for _, sound := range odds.Throw(dice.Rand()).Sounds() {
			fmt.Fprintln(c.stdout, locale.English.Text(sound))
		}
		return nil
	}
	return errNoLine
}

type oddsCommand struct {
	Critical bool `help:"Count critical captures in the chance."`
}

func (cmd oddsCommand) Run(c console) error {
	result := errNoLine
	for odds, err := range readOdds(c.stdin, cmd.Critical) {
		if err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "%d\t%d\t%s\n", odds.Pass, odds.Critical, odds.Catch().Percent(4))
		result = nil
	}
	return result
}

// readOdds yields the odds for each line that is not blank.
func readOdds(input io.Reader, criticals bool) iter.Seq2[capture.Odds, error] {
	return func(yield func(capture.Odds, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		for number := 1; lines.Scan(); number++ {
			if strings.TrimSpace(lines.Text()) == "" {
				continue
			}
			odds, err := parseLine(lines.Text(), criticals)
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if !yield(odds, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(capture.Odds{}, err)
		}
	}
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
