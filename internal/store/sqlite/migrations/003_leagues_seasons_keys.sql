-- Keys for secretaries and captains, and what each of them did. Times are Unix seconds.
CREATE TABLE league_keys (
    id        TEXT PRIMARY KEY,
    text      TEXT NOT NULL,
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    team_id   INTEGER, -- the secretary's has none
    used      INTEGER NOT NULL DEFAULT 0,
    FOREIGN KEY (league_id, team_id) REFERENCES league_teams ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX league_keys_by_holder ON league_keys (league_id, coalesce(team_id, 0));

-- Clearing out an old season must not lock its secretary out of the next.
CREATE TRIGGER secretaries_outlast_seasons BEFORE DELETE ON leagues
WHEN EXISTS (SELECT 1 FROM leagues WHERE previous_id = old.id) BEGIN
    UPDATE OR IGNORE league_keys SET league_id = (SELECT id FROM leagues WHERE previous_id = old.id) WHERE league_id = old.id AND team_id IS NULL;
END;

CREATE TABLE league_log (
    id        INTEGER PRIMARY KEY,
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    time      INTEGER NOT NULL,
    who       TEXT NOT NULL, -- in words, since keys and teams do not last
    week      INTEGER NOT NULL, -- 0 for none
    edits     TEXT NOT NULL -- a JSON list of what, was and now
) STRICT;
CREATE INDEX league_log_by_league ON league_log (league_id);

ALTER TABLE leagues      ADD listed INTEGER NOT NULL DEFAULT 0; -- on the public page
ALTER TABLE league_pairs ADD review TEXT NOT NULL DEFAULT '';
