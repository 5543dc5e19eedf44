-- Whatever is only ever read and written whole: settings, teams, leagues, remembered sheets.
CREATE TABLE documents (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;

INSERT INTO documents (kind, id, body)
SELECT 'setting', name, CAST(iif(name = 'serving', value, json_quote(value)) AS BLOB) FROM settings;

-- A match is the JSON of match.Match. Its games' rows are rewritten from it in the same transaction.
CREATE TABLE new_matches (
    position INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    watch    TEXT NOT NULL UNIQUE,
    date     TEXT NOT NULL,
    body     TEXT NOT NULL
) STRICT;

INSERT INTO new_matches (position, id, watch, date, body)
SELECT position, id, watch, date, json_object(
    'id', id, 'watch', watch, 'version', version, 'rules', rules, 'date', date, 'event', event, 'location', location,
    'sides', json_array(json_object('chosen', chosen, 'last', json_object('version',
        (SELECT coalesce(max(version), 0) FROM actions WHERE match_id = matches.id AND undoable)))),
    'games', json((
        SELECT json_group_array(json_object(
            'id', game_id, 'number', number, 'seat', seat, 'passed', passed, 'target', target,
            'left', json(iif(has_left, 'true', 'false')),
            'order', json_array(json_object('id', bowler_id, 'name', name)),
            'balls', json_object('rules', matches.rules, 'marks', marks)) ORDER BY number, seat)
        FROM seats JOIN games ON games.id = game_id JOIN bowlers ON bowlers.id = bowler_id
        WHERE match_id = matches.id)))
FROM matches;

-- The JSON of match.Step.
CREATE TABLE steps (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    tap      TEXT,
    body     TEXT NOT NULL,
    PRIMARY KEY (match_id, version),
    UNIQUE (match_id, tap)
) STRICT, WITHOUT ROWID;

-- An action that was undone keeps only its tap.
INSERT INTO steps (match_id, version, tap, body)
SELECT match_id, version, tap, iif(NOT undoable, json_object('version', version), json_object(
    'version', version,
    'deed', json_object('game', (
        SELECT max(number) FROM earlier_games AS e WHERE (e.match_id, e.version) = (a.match_id, a.version))),
    'sides', json_object('0', json_object('chosen', chosen, 'last', json_object('version', (
        SELECT coalesce(max(version), 0) FROM actions AS b WHERE b.match_id = a.match_id AND b.version < a.version AND b.undoable)))),
    'restore', json((
        SELECT json_group_array(json_object(
            'id', game_id, 'number', number, 'seat', seat, 'passed', passed, 'target', target,
            'left', json(iif(has_left, 'true', 'false')),
            'order', json_array(json_object('id', bowler_id, 'name', name)),
            'balls', json_object('rules', (SELECT rules FROM matches WHERE id = a.match_id), 'marks', marks)))
        FROM earlier_games AS e JOIN bowlers ON bowlers.id = bowler_id
        WHERE (e.match_id, e.version) = (a.match_id, a.version))),
    'drop', json((
        SELECT json_group_array(game_id) FROM earlier_games AS e
        WHERE (e.match_id, e.version) = (a.match_id, a.version) AND bowler_id IS NULL))))
FROM actions AS a;

ALTER TABLE games ADD COLUMN details TEXT; -- JSON of those that have no column, if there are any
ALTER TABLE games ADD COLUMN team TEXT;
ALTER TABLE games ADD COLUMN credits TEXT; -- of a shared game: a JSON list of bowlers' ids, one a ball
ALTER TABLE games ADD COLUMN match_id TEXT REFERENCES matches (id);
ALTER TABLE games ADD COLUMN league_id TEXT;

-- A game that undo brought back into its match could still be counted as an import's.
UPDATE games SET match_id = seats.match_id, import_id = NULL FROM seats WHERE seats.game_id = games.id;

DROP TABLE earlier_games;
DROP TABLE actions;
DROP TABLE seats;
DROP TABLE settings;
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches;

CREATE INDEX matches_by_date ON matches (date, position);
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX games_by_league ON games (league_id) WHERE league_id IS NOT NULL;
CREATE INDEX shared_games ON games (position) WHERE credits IS NOT NULL;
