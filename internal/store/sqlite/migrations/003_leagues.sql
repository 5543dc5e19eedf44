-- A league has tables. Points are counted in quarters, and places, sides and lines from 0.
CREATE TABLE leagues (
    id                   TEXT PRIMARY KEY,
    secret               TEXT NOT NULL UNIQUE, -- in the link to its standings sheet
    revision             TEXT NOT NULL, -- random, and another after each change
    latest_week          INTEGER NOT NULL DEFAULT 0, -- worked out, so that a list need not read the scores
    name                 TEXT NOT NULL,
    location             TEXT NOT NULL,
    splits               TEXT NOT NULL, -- a JSON list of the weeks that begin a new part
    rules                TEXT NOT NULL DEFAULT 'tenpin',
    team_size            INTEGER NOT NULL,
    games                INTEGER NOT NULL,
    entering_games       INTEGER NOT NULL,
    handicap_percent     INTEGER NOT NULL,
    handicap_base        INTEGER NOT NULL,
    handicap_by          TEXT NOT NULL,
    handicap_max         INTEGER,
    handicap_negative    INTEGER NOT NULL,
    absent_less          INTEGER, -- one of these three is set
    absent_percent       INTEGER,
    absent_score         INTEGER,
    vacancy              INTEGER NOT NULL,
    legal_lineup         INTEGER NOT NULL,
    points_game          INTEGER NOT NULL,
    points_series        INTEGER NOT NULL,
    points_bowler_game   INTEGER NOT NULL,
    points_bowler_series INTEGER NOT NULL,
    unopposed            TEXT NOT NULL,
    earn_within          INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE league_teams (
    league_id            TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id                   INTEGER NOT NULL,
    place                INTEGER NOT NULL, -- in the league's list
    name                 TEXT NOT NULL,
    withdrawn            INTEGER NOT NULL,
    won                  INTEGER NOT NULL, -- this and the rest are opening figures
    lost                 INTEGER NOT NULL,
    pins                 INTEGER NOT NULL,
    scratch_pins         INTEGER NOT NULL,
    high_game            INTEGER NOT NULL,
    high_series          INTEGER NOT NULL,
    high_handicap_game   INTEGER NOT NULL,
    high_handicap_series INTEGER NOT NULL,
    PRIMARY KEY (league_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE league_rosters (
    league_id            TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    bowler_id            INTEGER NOT NULL REFERENCES bowlers,
    place                INTEGER NOT NULL,
    name                 TEXT NOT NULL, -- as this league spells it
    team_id              INTEGER, -- a substitute has none
    entering             INTEGER,
    base                 INTEGER,
    games                INTEGER NOT NULL, -- this and the rest are opening figures
    pins                 INTEGER NOT NULL,
    high_game            INTEGER NOT NULL,
    high_series          INTEGER NOT NULL,
    high_handicap_game   INTEGER NOT NULL,
    high_handicap_series INTEGER NOT NULL,
    PRIMARY KEY (league_id, bowler_id),
    FOREIGN KEY (league_id, team_id) REFERENCES league_teams
) STRICT, WITHOUT ROWID;
CREATE INDEX league_rosters_by_bowler ON league_rosters (bowler_id);

-- A league shows its bowlers' member numbers, so it changes with them.
CREATE TRIGGER leagues_follow_bowlers AFTER UPDATE ON bowlers BEGIN
    UPDATE leagues SET revision = hex(randomblob(16)) WHERE id IN (SELECT league_id FROM league_rosters WHERE bowler_id = new.id);
END;

-- A bowler's time with another team than their present one, or with none.
CREATE TABLE league_spells (
    league_id TEXT NOT NULL,
    bowler_id INTEGER NOT NULL,
    until     INTEGER NOT NULL, -- its last week
    team_id   INTEGER,
    PRIMARY KEY (league_id, bowler_id, until),
    FOREIGN KEY (league_id, bowler_id) REFERENCES league_rosters ON DELETE CASCADE,
    FOREIGN KEY (league_id, team_id) REFERENCES league_teams
) STRICT, WITHOUT ROWID;

CREATE TABLE league_weeks (
    league_id      TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    week           INTEGER NOT NULL,
    date           TEXT NOT NULL,
    status         TEXT NOT NULL,
    position_round INTEGER NOT NULL,
    PRIMARY KEY (league_id, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE league_pairs (
    league_id TEXT NOT NULL,
    week      INTEGER NOT NULL,
    lane      INTEGER NOT NULL, -- the odd one
    match_id  TEXT REFERENCES matches (id) ON DELETE SET NULL, -- if it is scored live
    PRIMARY KEY (league_id, week, lane),
    FOREIGN KEY (league_id, week) REFERENCES league_weeks ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX league_pairs_by_match ON league_pairs (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE league_sides (
    league_id TEXT NOT NULL,
    week      INTEGER NOT NULL,
    lane      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    team_id   INTEGER NOT NULL,
    date      TEXT NOT NULL, -- if it bowled on another day
    points    INTEGER, -- set by hand
    note      TEXT NOT NULL,
    PRIMARY KEY (league_id, week, lane, side),
    FOREIGN KEY (league_id, week, lane) REFERENCES league_pairs ON DELETE CASCADE,
    FOREIGN KEY (league_id, team_id) REFERENCES league_teams
) STRICT, WITHOUT ROWID;

CREATE TABLE league_lineups (
    league_id TEXT NOT NULL,
    week      INTEGER NOT NULL,
    lane      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    line      INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    bowler_id INTEGER, -- a vacancy has none
    PRIMARY KEY (league_id, week, lane, side, line),
    FOREIGN KEY (league_id, week, lane, side) REFERENCES league_sides ON DELETE CASCADE,
    FOREIGN KEY (league_id, bowler_id) REFERENCES league_rosters
) STRICT, WITHOUT ROWID;
CREATE INDEX league_lineups_by_bowler ON league_lineups (league_id, bowler_id, week);

-- A game that a line sits out has no row.
CREATE TABLE league_scores (
    league_id TEXT NOT NULL,
    week      INTEGER NOT NULL,
    lane      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    line      INTEGER NOT NULL,
    game      INTEGER NOT NULL, -- from 1
    kind      TEXT NOT NULL, -- bowled, shared, absent, vacant or awaited
    pins      INTEGER NOT NULL,
    game_id   TEXT, -- under which the history was told of it; a live match tells of its own
    PRIMARY KEY (league_id, week, lane, side, line, game),
    FOREIGN KEY (league_id, week, lane, side, line) REFERENCES league_lineups ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Format 2 kept a league as two documents, which refer to teams and bowlers by name.
CREATE TEMP TABLE old_leagues AS
SELECT id, jsonb(CAST(head.body AS TEXT)) AS head, jsonb(CAST(league.body AS TEXT)) AS j
FROM documents AS head JOIN documents AS league USING (id)
WHERE head.kind = 'league-head' AND league.kind = 'league';

INSERT INTO leagues (id, secret, revision, name, location, splits, team_size, games, entering_games,
    handicap_percent, handicap_base, handicap_by, handicap_max, handicap_negative, absent_less, absent_percent, absent_score,
    vacancy, legal_lineup, points_game, points_series, points_bowler_game, points_bowler_series, unopposed, earn_within)
SELECT id, head ->> 'secret', hex(randomblob(16)), j ->> 'name', coalesce(j ->> 'location', ''), coalesce(j -> 'splits', 'null'),
    j ->> 'team_size', j ->> 'games', j ->> 'entering_games',
    coalesce(j ->> '$.handicap.percent', 0), coalesce(j ->> '$.handicap.base', 0), coalesce(j ->> '$.handicap.by', ''),
    j ->> '$.handicap.max', coalesce(j ->> '$.handicap.negative', 0),
    j ->> '$.absent.less', j ->> '$.absent.percent', j ->> '$.absent.score', j ->> 'vacancy', j ->> 'legal_lineup',
    4 * (j ->> '$.points.game'), 4 * (j ->> '$.points.series'),
    4 * coalesce(j ->> '$.points.bowler_game', 0), 4 * coalesce(j ->> '$.points.bowler_series', 0),
    j ->> 'unopposed', j ->> 'earn_within'
FROM old_leagues;

INSERT INTO league_teams (league_id, id, place, name, withdrawn, won, lost, pins, scratch_pins,
    high_game, high_series, high_handicap_game, high_handicap_series)
SELECT l.id, key + 1, key, value ->> 'name', coalesce(value ->> 'withdrawn', 0),
    4 * coalesce(value ->> '$.opening.won', 0), 4 * coalesce(value ->> '$.opening.lost', 0),
    coalesce(value ->> '$.opening.pins', 0), coalesce(value ->> '$.opening.scratch_pins', 0),
    coalesce(value ->> '$.opening.high_game', 0), coalesce(value ->> '$.opening.high_series', 0),
    coalesce(value ->> '$.opening.high_handicap_game', 0), coalesce(value ->> '$.opening.high_handicap_series', 0)
FROM old_leagues AS l, json_each(j, '$.teams');

CREATE TEMP TABLE old_bowlers AS
SELECT l.id AS league_id, value ->> 'name' AS name, value ->> 'id' AS bowler_id, key AS place, value AS j
FROM old_leagues AS l, json_each(l.j, '$.bowlers') WHERE type = 'object';
CREATE INDEX temp.old_bowlers_by_name ON old_bowlers (league_id, name);

INSERT INTO league_rosters (league_id, bowler_id, place, name, team_id, entering, base, games, pins,
    high_game, high_series, high_handicap_game, high_handicap_series)
SELECT league_id, bowler_id, place, b.name,
    (SELECT id FROM league_teams AS t WHERE t.league_id = b.league_id AND t.name = j ->> 'team'),
    j ->> 'entering', j ->> 'base', coalesce(j ->> '$.opening.games', 0), coalesce(j ->> '$.opening.pins', 0),
    coalesce(j ->> '$.opening.high_game', 0), coalesce(j ->> '$.opening.high_series', 0),
    coalesce(j ->> '$.opening.high_handicap_game', 0), coalesce(j ->> '$.opening.high_handicap_series', 0)
FROM old_bowlers AS b;

INSERT INTO league_spells (league_id, bowler_id, until, team_id)
SELECT league_id, bowler_id, value ->> 'until', (SELECT t.id FROM league_teams AS t WHERE t.league_id = b.league_id AND t.name = value ->> 'team')
FROM old_bowlers AS b, json_each(j, '$.earlier');

CREATE TEMP TABLE old_weeks AS
SELECT l.id AS league_id, value ->> 'week' AS week, value AS j FROM old_leagues AS l, json_each(l.j, '$.weeks') WHERE type = 'object';

INSERT INTO league_weeks (league_id, week, date, status, position_round)
SELECT league_id, week, coalesce(j ->> 'date', ''), coalesce(j ->> 'status', ''), coalesce(j ->> 'position_round', 0) FROM old_weeks;

CREATE TEMP TABLE old_pairs AS
SELECT league_id, week, value ->> 'lane' AS lane, value AS j FROM old_weeks AS w, json_each(w.j, '$.matches') WHERE type = 'object';

INSERT INTO league_pairs (league_id, week, lane, match_id)
SELECT league_id, week, lane, (SELECT id FROM matches WHERE id = j ->> 'live') FROM old_pairs;

CREATE TEMP TABLE old_sides AS
SELECT league_id, week, lane, key AS side, value ->> 'team' AS team, value AS j FROM old_pairs AS p, json_each(p.j, '$.sides');

INSERT INTO league_sides (league_id, week, lane, side, team_id, date, points, note)
SELECT league_id, week, lane, side, (SELECT id FROM league_teams AS t WHERE t.league_id = s.league_id AND t.name = team),
    coalesce(j ->> 'date', ''), 4 * (j ->> 'points'), coalesce(j ->> 'note', '')
FROM old_sides AS s;

INSERT INTO league_lineups (league_id, week, lane, side, line, position, bowler_id)
SELECT league_id, week, lane, side, key, value ->> 'position',
    (SELECT bowler_id FROM old_bowlers AS b WHERE b.league_id = s.league_id AND b.name = value ->> 'bowler')
FROM old_sides AS s, json_each(s.j, '$.lineup');

-- A score that was really bowled stood as awaited, and had its pins in games alone.
INSERT INTO league_scores (league_id, week, lane, side, line, game, kind, pins)
SELECT league_id, week, lane, side, line.key, game.key + 1,
    iif(game.type = 'object', 'shared', game.value), iif(game.type = 'object', game.value ->> 'shared', 0)
FROM old_sides AS s, json_each(s.j, '$.lineup') AS line, json_each(line.value, '$.games') AS game
WHERE game.type != 'null';

-- totalLeagueScores goes on from here.
CREATE TEMP TABLE scored AS
SELECT g.id, g.rules, g.marks, g.total, g.credits IS NOT NULL AS shared, g.match_id IS NOT NULL AS live,
    l.league_id, l.week, l.lane, l.side, l.line, g.number AS game
FROM games AS g CROSS JOIN league_lineups AS l
WHERE g.league_id IS NOT NULL AND (l.league_id, l.bowler_id, l.week) = (g.league_id, g.bowler_id, g.details ->> 'week');
CREATE INDEX temp.scored_by_id ON scored (id);

DELETE FROM documents WHERE kind IN ('league', 'league-head');
DROP TABLE old_leagues;
DROP TABLE old_bowlers;
DROP TABLE old_weeks;
DROP TABLE old_pairs;
DROP TABLE old_sides;
