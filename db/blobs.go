package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/packed"
)

const filePieceBytes = 256 << 10

var errPieceMissing = errors.New("the database is damaged: a Pokédex or its file lacks a piece")

// blob is something large, cut into pieces that are each stored once.
type blob struct {
	id       string
	pieceIDs string // as a JSON list
	pieces   []piece
}

// piece makes its text anew each time, so that a blob is never in memory whole.
type piece struct {
	text     func() ([]byte, error)
	pictures []dex.PictureID
	id       string
}

func hashOf(data []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(data)) }

func newBlob(pieces []piece) (blob, error) {
	ids := make([]string, len(pieces))
	for i := range pieces {
		text, err := pieces[i].text()
		if err != nil {
			return blob{}, err
		}
		// A file with the very text of some entries must not stand in for them: it keeps no pictures.
		ids[i] = fmt.Sprintf("%s-%d", hashOf(text), len(pieces[i].pictures))
		pieces[i].id = ids[i]
	}
	list, err := json.Marshal(ids)
	return blob{id: hashOf(list), pieceIDs: string(list), pieces: pieces}, err
}

func blobOfFile(file []byte) (blob, error) {
	var pieces []piece
	for chunk := range slices.Chunk(file, filePieceBytes) {
		pieces = append(pieces, piece{text: func() ([]byte, error) { return chunk, nil }})
	}
	return newBlob(pieces)
}

// storeBlobs holds the blobs first, so that a piece which is found to be there stays.
func (st *staging) storeBlobs(ctx context.Context, blobs ...blob) error {
	for _, b := range blobs {
		if err := st.add(ctx, bytesPerRow*(1+2*len(b.pieces)), func(t tx) error { return b.hold(t, st.standIn) }); err != nil {
			return err
		}
	}
	if err := st.flush(ctx); err != nil {
		return err
	}
	for _, b := range blobs {
		if err := st.storeMissingPieces(ctx, b); err != nil {
			return err
		}
	}
	return nil
}

func (b blob) hold(t tx, standIn int64) error {
	if err := t.exec(`INSERT OR IGNORE INTO held_blobs VALUES (?, ?)`, standIn, b.id); err != nil {
		return err
	}
	return t.exec(`INSERT OR IGNORE INTO blob_pieces SELECT ?, key, value FROM json_each(?)`, b.id, b.pieceIDs)
}

func (st *staging) storeMissingPieces(ctx context.Context, b blob) error {
	missing, err := queryAll(ctx, st.store.readers, scanOne[int], `
		SELECT position FROM blob_pieces WHERE blob_id = ? AND NOT EXISTS (SELECT 1 FROM pieces WHERE id = piece_id)`, b.id)
	if err != nil {
		return err
	}
	for _, position := range missing {
		p := b.pieces[position]
		text, err := p.text()
		if err != nil {
			return err
		}
		stored := packed.Pack(text)
		// Links to pictures fall all over their index, so each is counted as many rows.
		if err := st.add(ctx, len(stored)+8*bytesPerRow*len(p.pictures), func(t tx) error { return p.insert(t, stored) }); err != nil {
			return err
		}
	}
	return nil
}

func (p piece) insert(t tx, stored []byte) error {
	err := t.exec(`INSERT OR IGNORE INTO pieces (id, bytes) VALUES (?, ?)`, p.id, stored)
	for i := 0; err == nil && i < len(p.pictures); i++ {
		err = t.exec(`INSERT OR IGNORE INTO piece_pictures VALUES (?, ?)`, p.id, p.pictures[i])
	}
	return err
}

// openBlobOf reads the text of the blob whose id a query gives.
func (s *Store) openBlobOf(ctx context.Context, query string, args ...any) (io.Reader, error) {
	var pieces []io.Reader
	err := s.atOneMoment(ctx, func(q querier) error {
		id, err := scanOne[string](q.QueryRowContext(ctx, query, args...))
		if err != nil {
			return asNotFound(err)
		}
		pieces, err = queryAll(ctx, q, func(row scanner) (io.Reader, error) {
			stored, err := scanOne[[]byte](row)
			if err == nil && stored == nil {
				err = errPieceMissing
			}
			return bytes.NewReader(stored), err
		}, `SELECT bytes FROM blob_pieces LEFT JOIN pieces ON id = piece_id WHERE blob_id = ? ORDER BY position`, id)
		return err
	})
	if err != nil || len(pieces) == 0 {
		return io.MultiReader(), err
	}
	return gzip.NewReader(io.MultiReader(pieces...))
}
