-- A season's end, and its money. Amounts are in cents.
ALTER TABLE leagues ADD previous_id          TEXT REFERENCES leagues ON DELETE SET NULL; -- the season before
ALTER TABLE leagues ADD follows              TEXT NOT NULL DEFAULT ''; -- its name, even if it is not here
ALTER TABLE leagues ADD awards_series        INTEGER NOT NULL DEFAULT 700;
ALTER TABLE leagues ADD awards_game_over     INTEGER NOT NULL DEFAULT 75;
ALTER TABLE leagues ADD awards_series_over   INTEGER NOT NULL DEFAULT 140;
ALTER TABLE leagues ADD awards_games         INTEGER NOT NULL DEFAULT 12;
ALTER TABLE leagues ADD lists_games          INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD lists_no_substitutes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD lists_one_each       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD lists_by_division    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD fee                  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD lineage              INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD charge               TEXT NOT NULL DEFAULT '';
ALTER TABLE leagues ADD per_point            INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD show_owed            INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD places               TEXT NOT NULL DEFAULT 'null'; -- this and the rest are JSON
ALTER TABLE leagues ADD prizes               TEXT NOT NULL DEFAULT 'null';
ALTER TABLE leagues ADD paid_out             TEXT NOT NULL DEFAULT 'null';

ALTER TABLE league_teams   ADD champion INTEGER NOT NULL DEFAULT 0; -- as named by the secretary
ALTER TABLE league_rosters ADD has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE league_rosters ADD division TEXT NOT NULL DEFAULT '';
ALTER TABLE league_weeks   ADD roll_off INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER seasons_follow_names AFTER UPDATE OF name ON leagues WHEN new.name != old.name BEGIN
    UPDATE leagues SET follows = new.name, revision = hex(randomblob(16)) WHERE previous_id = new.id;
END;

CREATE TABLE league_payments (
    league_id TEXT NOT NULL,
    line      INTEGER NOT NULL, -- of the book
    bowler_id INTEGER NOT NULL,
    week      INTEGER NOT NULL, -- 0 for none
    amount    INTEGER NOT NULL,
    note      TEXT NOT NULL,
    sent_as   TEXT NOT NULL, -- its sender's own id for it
    PRIMARY KEY (league_id, line),
    FOREIGN KEY (league_id) REFERENCES leagues ON DELETE CASCADE,
    FOREIGN KEY (league_id, bowler_id) REFERENCES league_rosters
) STRICT, WITHOUT ROWID;
CREATE INDEX league_payments_by_bowler ON league_payments (league_id, bowler_id);
