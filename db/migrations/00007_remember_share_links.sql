-- +goose Up
-- The share link that was live when a game began. Its player follows the Pokédex's
-- changes only while that very link is.
ALTER TABLE games ADD COLUMN share_token TEXT;
UPDATE games SET share_token = (SELECT share_token FROM dexes WHERE id = dex_id) WHERE challenge_id IS NULL;
