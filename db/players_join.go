package db

import "database/sql"

// belonging is a table with rows that are a player's.
type belonging struct {
	table string
	// settle, if given, runs first, and removes the rows of :from or :to that cannot stand together.
	settle string
}

// belongings has every table that refers to players, as a test checks. Rows of
// a table that was left out would go with the player who is joined to another.
var belongings = []belonging{
	{table: "devices"},
	{table: "recovery_codes", settle: `DELETE FROM recovery_codes WHERE player_id = :from`},
	{table: "dexes"},
	{table: "games"},
}

// joinPlayers gives all that one player has to another, and removes the first.
func joinPlayers(t tx, from, to int64) error {
	fromArg, toArg := sql.Named("from", from), sql.Named("to", to)
	for _, b := range belongings {
		if b.settle != "" {
			if err := t.exec(b.settle, fromArg, toArg); err != nil {
				return err
			}
		}
		if err := t.exec(`UPDATE `+b.table+` SET player_id = :to WHERE player_id = :from`, fromArg, toArg); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM players WHERE id = ?`, from)
}
