-- What matches and documents are found by: bowlers, teams and the secrets of links.
-- Those of matches are filled in once an upgrade is done.
CREATE TABLE match_mentions (
    mention  TEXT NOT NULL,
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    PRIMARY KEY (mention, match_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX mentions_by_match ON match_mentions (match_id);

ALTER TABLE matches ADD COLUMN mentions TEXT NOT NULL DEFAULT ''; -- again, a line each, so that a tap can see that they stand

CREATE TABLE document_mentions (
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    mention TEXT NOT NULL,
    PRIMARY KEY (kind, id, mention),
    FOREIGN KEY (kind, id) REFERENCES documents ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX documents_by_mention ON document_mentions (kind, mention);

WITH teams AS (SELECT kind, id, CAST(body AS TEXT) AS team FROM documents WHERE kind = 'team')
INSERT INTO document_mentions (kind, id, mention)
SELECT kind, id, 'secret ' || (team ->> 'watch') FROM teams
UNION SELECT kind, id, 'secret ' || (team ->> 'figures') FROM teams
UNION SELECT kind, teams.id, 'bowler ' || (value ->> 'id') FROM teams, json_each(team, '$.lineup') WHERE type = 'object';
