package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrate reports whether there was anything to do.
func migrate(ctx context.Context, pool *sql.DB, path string) (bool, error) {
	files, _ := fs.Sub(migrationFiles, "migrations") // fails only on a malformed name
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return false, err
	}
	sources := provider.ListSources()
	newest := sources[len(sources)-1].Version
	// goose would accept a schema newer than it knows.
	found, err := schemaVersion(ctx, path)
	if err != nil {
		return false, err
	}
	if found > newest {
		return false, fmt.Errorf("it was written by a newer Tallgrass (schema %d, and this one knows up to %d) and was left untouched; upgrade Tallgrass to open it",
			found, newest)
	}
	_, err = provider.Up(ctx)
	if failure, ok := errors.AsType[sqlite3.Error](err); ok && failure.Code == sqlite3.ErrFull {
		return false, errors.New("there is no room to upgrade it, which takes up to five times its size in free space; make room and start again")
	}
	return found < newest, err
}

// schemaVersion looks through a read-only connection, which cannot change the file.
func schemaVersion(ctx context.Context, path string) (int64, error) {
	pool, err := connect(path, url.Values{"mode": {"ro"}}, 1)
	if err != nil {
		return 0, err
	}
	defer pool.Close()
	var version int64
	var migrated bool
	err = pool.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'goose_db_version')`).Scan(&migrated)
	if err == nil && migrated {
		err = pool.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}
