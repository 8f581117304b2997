package db

import (
	"context"
	"os"
)

// Status is what the operator is told of a database.
type Status struct {
	Players, Games, Uploads, Challenges, Pictures int
	Space
	FileBytes, LogBytes int64
}

// Status counts what is stored, without what is on its way in or out.
func (s *Store) Status(ctx context.Context) (status Status, err error) {
	const ofRealPlayer = ` NOT IN (SELECT player_id FROM stand_ins))`
	err = s.readers.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM players WHERE id`+ofRealPlayer+`,
		(SELECT count(*) FROM games WHERE player_id`+ofRealPlayer+`,
		(SELECT count(*) FROM dexes WHERE kind = 'own'),
		(SELECT count(*) FROM challenges WHERE day IS NULL AND player_id`+ofRealPlayer+`,
		(SELECT count(*) FROM pictures)`).Scan(&status.Players, &status.Games, &status.Uploads, &status.Challenges, &status.Pictures)
	if err != nil {
		return status, err
	}
	for path, size := range map[string]*int64{s.path: &status.FileBytes, s.path + "-wal": &status.LogBytes} {
		if file, err := os.Stat(path); err == nil {
			*size = file.Size()
		}
	}
	status.Space, err = s.Space(ctx)
	return status, err
}

// StoredDex is a Pokédex that a player uploaded, or brought along in a game.
type StoredDex struct {
	ID             DexID
	Name           string
	Owner          PlayerID // 0 if only games and challenges have it
	Entries, Games int
	Bytes          int64 // of its file, versions and pictures, also where others share them
}

// LargestUploads lists so many, the largest first.
func (s *Store) LargestUploads(ctx context.Context, count int) ([]StoredDex, error) {
	scan := func(row scanner) (d StoredDex, err error) {
		err = row.Scan(&d.ID, &d.Name, &d.Owner, &d.Entries, &d.Games, &d.Bytes)
		return d, err
	}
	return queryAll(ctx, s.readers, scan, `
		WITH blobs (dex_id, blob_id) AS (
			SELECT id, version_id FROM dexes UNION SELECT dex_id, blob_id FROM dex_sources
			UNION SELECT dex_id, version_id FROM games UNION SELECT dex_id, version_id FROM challenges
		), its_pieces AS (SELECT DISTINCT dex_id, piece_id FROM blobs JOIN blob_pieces USING (blob_id)
		), its_pictures AS (SELECT DISTINCT dex_id, picture_id FROM its_pieces JOIN piece_pictures USING (piece_id)
		), sizes (dex_id, size) AS (
			SELECT dex_id, length(bytes) FROM its_pieces JOIN pieces ON id = piece_id
			UNION ALL SELECT dex_id, length(file) FROM its_pictures JOIN pictures ON id = picture_id
		)
		SELECT id, name, coalesce(player_id, 0),
			(SELECT entries FROM dex_versions WHERE id = coalesce(d.version_id,
				(SELECT version_id FROM games WHERE dex_id = d.id), (SELECT version_id FROM challenges WHERE dex_id = d.id))),
			(SELECT count(*) FROM games WHERE dex_id = d.id), sum(size) AS total
		FROM sizes JOIN dexes d ON id = dex_id WHERE kind IN ('own', 'hidden')
		GROUP BY id ORDER BY total DESC, id LIMIT ?`, count)
}

// Faults reads the whole file, and returns what SQLite finds wrong with it.
func (s *Store) Faults(ctx context.Context) ([]string, error) {
	return queryAll(ctx, s.readers, scanOne[string], `
		SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT 'a row of ' || "table" || ' refers to one that ' || parent || ' lacks' FROM pragma_foreign_key_check
		UNION ALL SELECT 'a Pokédex or its file lacks a piece' WHERE EXISTS (
			SELECT 1 FROM blob_pieces WHERE blob_id IN (SELECT id FROM dex_versions UNION SELECT blob_id FROM dex_sources)
				AND piece_id NOT IN (SELECT id FROM pieces))
		UNION ALL SELECT 'a Pokédex lacks a picture' WHERE EXISTS (
			SELECT 1 FROM blob_pieces JOIN piece_pictures USING (piece_id)
			WHERE blob_id IN (SELECT id FROM dex_versions) AND picture_id NOT IN (SELECT id FROM pictures))`)
}
