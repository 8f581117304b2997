-- +goose Up
-- The pictures of a Pokédex's zips, by the names of their files, whether or not an entry has them.
-- A row comes before its picture does.
CREATE TABLE album_pictures (
    dex_id     TEXT NOT NULL REFERENCES dexes ON DELETE CASCADE,
    name       TEXT NOT NULL,
    picture_id TEXT NOT NULL,
    PRIMARY KEY (dex_id, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX album_pictures_by_picture ON album_pictures (picture_id);
