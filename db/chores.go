package db

// A turn of chores ends once it has spent this much effort, which takes about 10 ms.
// A row among its neighbours counts 1.
const (
	effortPerTurn   = 4096
	scatteredEffort = 8 // a row that has a page to itself
	pageEffort      = 16
)

// chore deletes a little of what has been discarded.
type chore struct {
	rowEffort int
	statement string
}

// chores come in the order in which each leaves the next nothing large to cascade to.
var chores = []chore{
	{1, `DELETE FROM tallies WHERE (game_id, entry) IN (SELECT game_id, entry FROM tallies WHERE game_id IN discarded_games LIMIT 2000)`},
	{1, `DELETE FROM journal WHERE (game_id, turn) IN (SELECT game_id, turn FROM journal WHERE game_id IN discarded_games LIMIT 1000)`},
	{scatteredEffort, `DELETE FROM games WHERE id IN (SELECT id FROM discarded_games LIMIT 20)`},
	{scatteredEffort, `DELETE FROM attempts WHERE id IN (SELECT id FROM attempts WHERE challenge_id IN discarded_challenges LIMIT 50)`},
	{scatteredEffort, `UPDATE games SET challenge_id = NULL WHERE id IN (SELECT id FROM games WHERE challenge_id IN discarded_challenges LIMIT 100)`},
	{1, `DELETE FROM challenges WHERE id = (SELECT id FROM discarded_challenges)`},
	{1, `DELETE FROM players WHERE id = (SELECT player_id FROM discarded_players)`},
	{scatteredEffort, `DELETE FROM loose_blobs WHERE id = (SELECT id FROM loose_blobs)`},
	{scatteredEffort, `DELETE FROM loose_pieces WHERE id IN (SELECT id FROM loose_pieces LIMIT 2)`},
	{scatteredEffort, `DELETE FROM loose_pictures WHERE id IN (SELECT id FROM loose_pictures LIMIT 8)`},
}

const choresAreWaiting = `EXISTS (SELECT 1 FROM discarded_players)
	OR EXISTS (SELECT 1 FROM loose_blobs) OR EXISTS (SELECT 1 FROM loose_pieces) OR EXISTS (SELECT 1 FROM loose_pictures)`

// doChores does one turn's worth, and reports whether that was all.
func doChores(t tx) (done bool, err error) {
	last, err := readGauge(t)
	if err != nil {
		return false, err
	}
	for next, effort := 0, 0; next < len(chores); {
		if effort >= effortPerTurn {
			return false, nil
		}
		changed, err := changes(t, chores[next].statement)
		if err != nil {
			return false, err
		}
		if !changed {
			next++
			continue
		}
		now, err := readGauge(t)
		if err != nil {
			return false, err
		}
		effort += scatteredEffort + (now.rows-last.rows)*chores[next].rowEffort + max(0, now.freePages-last.freePages)*pageEffort
		last = now
	}
	return true, nil
}

// gauge counts what triggers and cascades do too. Freed pages cost, since they are overwritten.
type gauge struct{ rows, freePages int }

func readGauge(t tx) (g gauge, err error) {
	err = t.row(`SELECT total_changes(), freelist_count FROM pragma_freelist_count`).Scan(&g.rows, &g.freePages)
	return g, err
}
