package db

import (
	"context"
	"database/sql"
)

// belonging is a table with rows that are a player's.
type belonging struct {
	table string
	// one and many, if given, name the rows wherever a player is told what goes or comes along.
	one, many string
	// settle runs first, and leaves no rows of :from and :to that cannot stand together.
	settle []string
}

// belongings has every table that refers to real players, as a test checks. Rows of
// a table that was left out would go with the player who is joined to another.
var belongings = []belonging{
	{table: "devices"},
	{table: "recovery_codes", settle: []string{`DELETE FROM recovery_codes WHERE player_id = :from`}},
	{table: "set_aside"},
	{table: "games", one: "game", many: "games"},
	{table: "dexes", one: "Pokédex", many: "Pokédexes"},
	{table: "collection", one: "collected species", many: "collected species", settle: joinCollections},
	{table: "records", one: "record", many: "records", settle: joinRecords},
	{table: "days_played", settle: []string{`DELETE FROM days_played WHERE player_id = :from AND day IN (SELECT day FROM days_played WHERE player_id = :to)`}},
	{table: "challenges", one: "hosted challenge with its whole board", many: "hosted challenges with their whole boards"},
	// Of two attempts at one challenge the earlier stands, and the other's game goes on unranked.
	{table: "attempts", one: "board entry", many: "board entries", settle: []string{`
		DELETE FROM attempts WHERE id IN (
			SELECT max(id) FROM attempts WHERE player_id IN (:from, :to) GROUP BY challenge_id HAVING count(*) > 1)`}},
}

// Holding is how many a player has of one kind of thing.
type Holding struct {
	Count     int
	One, Many string
}

// Holdings counts the named belongings of which a player has any.
func (s *Store) Holdings(ctx context.Context, player PlayerID) ([]Holding, error) {
	var holdings []Holding
	for _, b := range belongings {
		if b.one == "" {
			continue
		}
		holding := Holding{One: b.one, Many: b.many}
		if err := s.readers.QueryRowContext(ctx, `SELECT count(*) FROM `+b.table+` WHERE player_id = ?`, player).Scan(&holding.Count); err != nil {
			return nil, err
		}
		if holding.Count > 0 {
			holdings = append(holdings, holding)
		}
	}
	return holdings, nil
}

// joinPlayers gives all that one player has to another, and removes the first.
func joinPlayers(t tx, from, to int64) error {
	fromArg, toArg := sql.Named("from", from), sql.Named("to", to)
	for _, b := range belongings {
		for _, statement := range b.settle {
			if err := t.exec(statement, fromArg, toArg); err != nil {
				return err
			}
		}
		if err := t.exec(`UPDATE `+b.table+` SET player_id = :to WHERE player_id = :from`, fromArg, toArg); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM players WHERE id = ?`, from)
}
