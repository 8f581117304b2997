package db

import (
	"context"
	"database/sql"
	"errors"
)

// querier is the pool of readers, a snapshot of it, or the writer's connection.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

type scanner interface{ Scan(dest ...any) error }

func queryAll[T any](ctx context.Context, q querier, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func asNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// tx is a write's view of the open transaction. It takes no context, since
// interrupting one statement would roll back the whole batch.
type tx struct{ *sql.Conn }

func (t tx) exec(query string, args ...any) error {
	_, err := t.ExecContext(context.Background(), query, args...)
	return err
}

// execSome is exec for a statement that must find a row to change.
func (t tx) execSome(query string, args ...any) error {
	changed, err := t.changes(query, args...)
	if err == nil && !changed {
		return ErrNotFound
	}
	return err
}

// changes runs a statement, and reports whether it changed a row.
func (t tx) changes(query string, args ...any) (bool, error) {
	result, err := t.ExecContext(context.Background(), query, args...)
	if err != nil {
		return false, err
	}
	changed, err := result.RowsAffected()
	return changed > 0, err
}

func (t tx) row(query string, args ...any) *sql.Row {
	return t.QueryRowContext(context.Background(), query, args...)
}

// readTx reads in one transaction, so that all its queries see the same state.
func (s *Store) readTx(ctx context.Context, read func(querier) error) error {
	snapshot, err := s.readers.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Rollback() }()
	return read(snapshot)
}

// scanOne reads a row of one column.
func scanOne[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// update is a write of one statement, and is ErrNotFound if that changes nothing.
func (s *Store) update(ctx context.Context, statement string, args ...any) error {
	return s.writer.do(ctx, func(t tx) error { return t.execSome(statement, args...) })
}
