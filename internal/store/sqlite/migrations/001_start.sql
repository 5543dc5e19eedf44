CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT, so that an old link or id never comes to mean something else.
CREATE TABLE bowlers (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key  TEXT NOT NULL UNIQUE -- the name without case or Unicode form
) STRICT;

-- Names that a bowler had before a rename or merge, which their files still use.
CREATE TABLE former_names (
    key       TEXT PRIMARY KEY,
    bowler_id INTEGER NOT NULL REFERENCES bowlers
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    files TEXT NOT NULL,
    time  TEXT NOT NULL -- RFC 3339
) STRICT;

-- Nothing is derived: totals and statistics come from the marks when they are read.
CREATE TABLE games (
    position  INTEGER PRIMARY KEY, -- the order in which games were stored
    id        TEXT NOT NULL UNIQUE, -- random, or a digest of the row that was imported
    bowler_id INTEGER NOT NULL REFERENCES bowlers,
    import_id INTEGER REFERENCES imports ON DELETE CASCADE,
    rules     TEXT NOT NULL,
    date      TEXT NOT NULL, -- YYYY-MM-DD, or empty
    event     TEXT NOT NULL,
    location  TEXT NOT NULL,
    number    INTEGER NOT NULL, -- 0 if unknown
    marks     TEXT, -- canonical
    total     INTEGER, -- only of a totals-only game
    CHECK ((marks IS NULL) != (total IS NULL))
) STRICT;
CREATE INDEX games_by_bowler ON games (bowler_id);
CREATE INDEX games_by_import ON games (import_id);

CREATE TABLE matches (
    position INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    watch    TEXT NOT NULL UNIQUE,
    version  INTEGER NOT NULL,
    rules    TEXT NOT NULL,
    date     TEXT NOT NULL,
    event    TEXT NOT NULL,
    location TEXT NOT NULL,
    chosen   TEXT NOT NULL -- the game that is up out of order, or empty
) STRICT;

-- A game's part in a match.
CREATE TABLE seats (
    game_id  TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    match_id TEXT NOT NULL REFERENCES matches (id),
    seat     INTEGER NOT NULL,
    passed   INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    target   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_match ON seats (match_id);

CREATE TABLE actions (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    version  INTEGER NOT NULL, -- that the action made
    tap      TEXT, -- the sender's id for it
    undoable INTEGER NOT NULL,
    chosen   TEXT NOT NULL, -- before it
    PRIMARY KEY (match_id, version),
    UNIQUE (match_id, tap)
) STRICT, WITHOUT ROWID;

-- Each game that an action touched, as it was before. One that it added has no bowler.
CREATE TABLE earlier_games (
    match_id  TEXT NOT NULL,
    version   INTEGER NOT NULL,
    game_id   TEXT NOT NULL,
    bowler_id INTEGER REFERENCES bowlers,
    number    INTEGER NOT NULL,
    marks     TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    passed    INTEGER NOT NULL,
    has_left  INTEGER NOT NULL,
    target    INTEGER NOT NULL,
    PRIMARY KEY (match_id, version, game_id),
    FOREIGN KEY (match_id, version) REFERENCES actions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
