-- Two names that an earlier release kept apart may now have one key, so it is no longer unique.
CREATE TABLE new_bowlers (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    key    TEXT NOT NULL,
    member TEXT UNIQUE -- their association's number for them
) STRICT;
INSERT INTO new_bowlers (id, name, key) SELECT id, name, key FROM bowlers;
DELETE FROM sqlite_sequence WHERE name = 'new_bowlers';
UPDATE sqlite_sequence SET name = 'new_bowlers' WHERE name = 'bowlers';
DROP TABLE bowlers;
ALTER TABLE new_bowlers RENAME TO bowlers;
CREATE INDEX bowlers_by_key ON bowlers (key);
CREATE INDEX former_names_by_bowler ON former_names (bowler_id);

-- A row of games is what its sources agree on. Most games have one source, and then the row is also what that says.
ALTER TABLE games ADD COLUMN sheet TEXT;
ALTER TABLE games ADD COLUMN exported INTEGER; -- 1 if its row in that sheet gave its id
ALTER TABLE games ADD COLUMN phone TEXT;
ALTER TABLE games ADD COLUMN sources TEXT; -- of any other game: history.Game.Pack
ALTER TABLE games ADD COLUMN deleted INTEGER; -- 1 while it waits to be put back

DROP INDEX games_by_bowler;
CREATE INDEX games_by_night ON games (bowler_id, date);
CREATE INDEX deleted_games ON games (position) WHERE deleted;

-- The other ids that a game's sources mention.
CREATE TABLE game_ids (
    id      TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_ids_by_game ON game_ids (game_id);

-- So that an old export on a phone does not bring back what has gone from here.
CREATE TABLE dropped_games (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
