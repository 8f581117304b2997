package db

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"net/url"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrate(ctx context.Context, pool *sql.DB, path string) error {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, files, goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(fillCollections))
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	newest := sources[len(sources)-1].Version
	// goose would accept a schema newer than it knows.
	found, err := schemaVersion(ctx, path)
	if err != nil {
		return err
	}
	if found > newest {
		return fmt.Errorf("it was written by a newer Tallgrass (schema %d, and this one knows up to %d) and was left untouched; upgrade Tallgrass to open it",
			found, newest)
	}
	if _, err := provider.Up(ctx); err != nil || found == newest {
		return err
	}
	return makeShrinkable(ctx, pool, path)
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
