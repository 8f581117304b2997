package db

import (
	"context"
	"fmt"
	"os"
	"time"
)

// Status is what the operator is told of a database.
type Status struct {
	Players, Games, Uploads, Challenges, Clubs, Pictures int
	Space
	FileBytes, LogBytes int64
}

// Status counts what is stored, without what is deleted and not yet gone.
func (s *Store) Status(ctx context.Context) (status Status, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM players WHERE NOT deleted),
		(SELECT count(*) FROM games WHERE NOT `+ofDeletedPlayer+`),
		(SELECT count(*) FROM dexes WHERE kind = 'own'),
		(SELECT count(*) FROM challenges WHERE day IS NULL AND NOT deleted),
		(SELECT count(*) FROM clubs WHERE NOT deleted),
		(SELECT count(*) FROM pictures)`).Scan(&status.Players, &status.Games, &status.Uploads, &status.Challenges, &status.Clubs, &status.Pictures)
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
		WITH versions (dex_id, version_id) AS (
			SELECT id, version_id FROM dexes UNION SELECT dex_id, version_id FROM games UNION SELECT dex_id, version_id FROM challenges
		), its_pictures AS (SELECT DISTINCT dex_id, picture_id FROM versions JOIN version_pictures USING (version_id)
		), sizes (dex_id, size) AS (
			SELECT dex_id, length(species) FROM versions JOIN version_species USING (version_id)
			UNION ALL SELECT dex_id, length(content) FROM dex_sources JOIN files ON id = file_id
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
		UNION ALL SELECT 'a Pokédex lacks its entries or its file'
			WHERE EXISTS (SELECT 1 FROM dex_sources WHERE file_id NOT IN (SELECT id FROM files)) OR EXISTS (
				SELECT id FROM dex_versions EXCEPT SELECT version_id FROM version_species EXCEPT SELECT id FROM dexes WHERE kind = 'built-in')
		UNION ALL SELECT 'a Pokédex lacks a picture' WHERE EXISTS (
			SELECT 1 FROM version_pictures WHERE picture_id NOT IN (SELECT id FROM pictures)
				AND version_id IN (SELECT version_id FROM dexes UNION SELECT version_id FROM games UNION SELECT version_id FROM challenges))`)
}

// probeBytes is more than a move writes, so that a disk with room for a page or two does not pass.
const probeBytes = 64 << 10

// Check returns an error while moves cannot be saved. As long as all is well, it
// takes the write lock and only reads. After a failure it tries a real write, once a second at most.
func (s *Store) Check(ctx context.Context) error {
	if space, err := s.Space(ctx); err == nil && space.Free < probeBytes {
		return fmt.Errorf("%w: the disk is full", ErrNotSaved)
	}
	failure := s.writer.failure.Load()
	if failure == nil {
		return s.writer.do(ctx, func(t tx) error { return t.exec(`SELECT 1 FROM games, dexes LIMIT 1`) })
	}
	if time.Since(failure.at) < time.Second {
		return failure.err
	}
	err := s.writer.do(ctx, func(t tx) error {
		return t.exec(`INSERT INTO secrets VALUES ('probe', randomblob(?)); DELETE FROM secrets WHERE name = 'probe'`, probeBytes)
	})
	if err == nil {
		s.writer.failure.CompareAndSwap(failure, nil)
	}
	return err
}
