package db

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/collection"
)

// MaxGamesPerPlayer limits the games that a player keeps. Ranked Dailies and clubs' rounds do not count.
const MaxGamesPerPlayer = 100

// saveVersion is the format of the JSON in games.save.
const saveVersion = 1

// GameID names a game in URLs.
type GameID string

// Game is a stored game. In a list, its Dex is not loaded.
type Game struct {
	game.Game
	ID         GameID
	DexID      DexID
	DexVersion VersionID // the one that it began with
	DexName    string
	DexEntries int
	// SeedHidden is set while the game's seed is that of an open challenge, and must be shown nowhere.
	SeedHidden     bool
	ReviewWaits    bool            // its best choices are shown only once its challenge has closed
	ChallengeTitle message.Message // zero for a game of its own

	News     collection.News // of the last move
	PlayedAt time.Time

	row, player, challenge int64
	imported               bool
}

// CompareAge orders games by when they were made, the oldest first.
func CompareAge(a, b Game) int { return cmp.Compare(a.row, b.row) }

const (
	selectGames = `
		SELECT games.id, public_id, dexes.id, games.version_id, name, entries, coalesce(challenge_id, 0), ` + titleColumns + `, closes_at, coalesce(reviews_wait, 0),
			games.player_id, imported, news, played_at, save_version, save
		FROM games JOIN dexes ON dexes.id = games.dex_id JOIN dex_versions ON dex_versions.id = games.version_id
		LEFT JOIN challenges ON challenges.id = challenge_id `
	selectOwnGames = selectGames + `WHERE games.player_id = ` + playerOfDevice
	// The + hides the value from the planner, which would otherwise compile the
	// query anew for every move, at several times the cost of running it.
	selectOneGame = selectOwnGames + ` AND public_id = +:id`
)

func (s *Store) scanGame(row scanner) (g Game, err error) {
	var save string
	var version int
	var closes sql.NullInt64
	var played int64
	var title challenge.Title
	err = row.Scan(&g.row, &g.ID, &g.DexID, &g.DexVersion, &g.DexName, &g.DexEntries, &g.challenge, &title.Kind, &title.Text, &title.Mode, &title.Day,
		&closes, &g.ReviewWaits, &g.player, &g.imported, &g.News, &played, &version, &save)
	if err != nil {
		return g, asNotFound(err)
	}
	if version != saveVersion {
		return g, fmt.Errorf("game %s is saved in format %d, and this Tallgrass reads %d", g.ID, version, saveVersion)
	}
	g.PlayedAt, g.ChallengeTitle = time.Unix(played, 0), title.Message()
	g.SeedHidden = g.challenge != 0 && !s.hasCome(closes)
	g.ReviewWaits = g.ReviewWaits && g.SeedHidden
	g.State, err = s.decodeSave(g.ID, save)
	return g, err
}

// Games lists the player's games, the last played first. Of the ranked Dailies and clubs'
// rounds it has only the latest two, and those that no board leads to any more.
func (s *Store) Games(ctx context.Context, device Device) ([]Game, error) {
	return queryAll(ctx, s.readers, s.scanGame, selectOwnGames+` AND (NOT recurring OR games.id IN (
			SELECT id FROM games WHERE player_id = `+playerOfDevice+` AND recurring ORDER BY id DESC LIMIT 2
		) OR NOT EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id AND NOT removed)) ORDER BY played_at DESC, games.id DESC`, device.arg())
}

// Game returns one of the player's games.
func (s *Store) Game(ctx context.Context, device Device, id GameID) (Game, error) {
	g, err := s.scanGame(s.readers.QueryRowContext(ctx, selectOneGame, device.arg(), idArg(id)))
	if err != nil {
		return g, err
	}
	g.Dex, err = s.Dex(ctx, g.DexVersion)
	return g, err
}

// CreateGame stores a new game, and the player too if this is their first.
func (s *Store) CreateGame(ctx context.Context, author Author, at DexAt, state game.State) (id GameID, err error) {
	err = s.writer.do(ctx, func(t tx) (err error) {
		id, _, err = insertGame(t, author, newGame{dex: at, state: state})
		return err
	})
	return id, err
}

// DeleteGame deletes one of the player's games. Its attempt stays on the board.
func (s *Store) DeleteGame(ctx context.Context, device Device, id GameID) error {
	return s.deleteAndClean(ctx, func(t tx) error {
		return t.execSome(`DELETE FROM games WHERE public_id = :id AND player_id = `+playerOfDevice, idArg(id), device.arg())
	})
}

type newGame struct {
	dex       DexAt
	state     game.State
	challenge int64 // 0 for none
	recurring bool  // a ranked Daily or a round of a club
	imported  bool
}

// insertGame returns no row if the author's form has made the game before.
func insertGame(t tx, author Author, g newGame) (id GameID, row int64, err error) {
	player, err := author.ensurePlayer(t)
	if err != nil {
		return "", 0, err
	}
	if id, err = madeBefore[GameID](t, author, `SELECT public_id FROM games WHERE`); id != "" || err != nil {
		return id, 0, err
	}
	if !g.recurring {
		if err := checkRoomForGame(context.Background(), t, author.Device); err != nil {
			return "", 0, err
		}
	}
	save, err := json.Marshal(g.state)
	if err != nil {
		return "", 0, err
	}
	id = GameID(shortID())
	err = t.row(`
		INSERT INTO games (public_id, player_id, dex_id, version_id, save_version, save, challenge_id, recurring, imported, share_token, form)
		SELECT ?, ?, dexes.id, dex_versions.id, ?, ?, nullif(?, 0), ?, ?, nullif(?, ''), ?`+fromDexAt+`RETURNING id`,
		id, player, saveVersion, string(save), g.challenge, g.recurring, g.imported, g.dex.shareToken, author.Form, g.dex.ID, g.dex.Version).Scan(&row)
	return id, row, asDexChanged(err)
}

// CheckRoomForGame refuses a player who has all the games that one may keep.
func (s *Store) CheckRoomForGame(ctx context.Context, device Device) error {
	return checkRoomForGame(ctx, s.readers, device)
}

func checkRoomForGame(ctx context.Context, q querier, device Device) error {
	count, err := scanOne[int](q.QueryRowContext(ctx, `SELECT count(*) FROM games WHERE NOT recurring AND player_id = `+playerOfDevice, device.arg()))
	if count >= MaxGamesPerPlayer {
		return refusal.New(refusal.NoRoom, "limit.games", message.Count(MaxGamesPerPlayer))
	}
	return err
}

// LastTrainer is the name in the game that the player began last, or else imported last, or "".
func (s *Store) LastTrainer(ctx context.Context, device Device) (name string, err error) {
	err = s.readers.QueryRowContext(ctx, `
		SELECT coalesce((SELECT save ->> 'trainer' FROM games WHERE player_id = `+playerOfDevice+` ORDER BY imported, id DESC LIMIT 1), '')`,
		device.arg()).Scan(&name)
	return name, err
}
