openapi: 3.1.0
info:
  title: pinfall
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    Score games of bowling, keep live matches and a history, and run leagues.
    Later releases only add routes,
    fields and error codes. A body is JSON of at most 64 KB, and an unknown field
    in it is refused. A server on loopback with no key needs no credentials.
servers:
  - url: /
security:
  - key: []
  - {}

paths:
  /healthz:
    get:
      operationId: health
      summary: Check that the server is up
      security: []
      responses:
        "200": {description: It is., content: {text/plain: {schema: {type: string}}}}

  /api/v1/openapi.yaml:
    get:
      operationId: describe
      summary: Get this file
      security: []
      responses:
        "200": {description: This file., content: {application/yaml: {schema: {type: string}}}}

  /api/v1/score:
    post:
      operationId: score
      summary: Score a game in any notation, storing nothing
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: {type: [string, array], items: {}, examples: ["X 7/ 9-", [10, 7, 3]]}
                rules: {$ref: "#/components/schemas/Rules"}
                target: {type: integer, minimum: 1, description: Also say what is needed for this score.}
                average: {$ref: "#/components/schemas/Average"}
                require_complete: {type: boolean, description: Refuse an unfinished game.}
                ignore_extra: {type: boolean, description: Drop balls after the end.}
      responses:
        "200": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/Score"}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/odds:
    post:
      operationId: odds
      summary: Give each side's chance of the highest total, storing nothing
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sides]
              properties:
                rules: {$ref: "#/components/schemas/Rules"}
                sides:
                  type: array
                  minItems: 1
                  maxItems: 12
                  items:
                    type: object
                    required: [games]
                    properties:
                      handicap: {type: integer, description: "Pins added to the side's total, such as an absentee's too."}
                      games:
                        type: array
                        minItems: 1
                        description: Each is taken for another bowler's. There are at most 360 in all.
                        items:
                          type: object
                          required: [game]
                          properties:
                            game: {type: [string, array], items: {}, description: In any notation. It may be empty.}
                            average: {$ref: "#/components/schemas/Average"}
      responses:
        "200":
          description: The sides, in the same order.
          content:
            application/json:
              schema: {type: object, required: [sides], properties: {sides: {type: array, items: {$ref: "#/components/schemas/Odds"}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/matches:
    get:
      operationId: listMatches
      summary: List matches, newest first, twenty a page
      parameters:
        - {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
        - {name: q, in: query, description: "Words of a bowler, team, event, place or date.", schema: {type: string}}
        - {name: from, in: query, schema: {type: string, format: date}}
        - {name: to, in: query, schema: {type: string, format: date}}
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema:
                type: object
                required: [matches]
                properties:
                  matches: {type: array, items: {$ref: "#/components/schemas/Match"}}
                  next: {type: string, description: The path of the next page; absent on the last.}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: createMatch
      summary: Start a match
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/MatchDetails"}]
              description: Give bowlers or teams. The date is by default the server's today.
              properties:
                bowlers: {type: array, minItems: 1, maxItems: 12, items: {$ref: "#/components/schemas/Name"}}
                rules: {$ref: "#/components/schemas/Rules"}
                teams:
                  type: array
                  maxItems: 4
                  items:
                    type: object
                    required: [name, bowlers]
                    properties:
                      name: {$ref: "#/components/schemas/Name"}
                      bowlers: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Name"}}
                handicaps:
                  type: object
                  description: By the name of a bowler or a team. A team's own counts in games where its bowlers have none.
                  additionalProperties: {$ref: "#/components/schemas/Handicap"}
                baker: {type: boolean, description: Each team shares one game.}
      responses:
        "201": {$ref: "#/components/responses/Match"}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/matches/{id}:
    parameters: &id
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      operationId: getMatch
      summary: Get a match
      responses: &match
        "200": {$ref: "#/components/responses/Match"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteMatch
      summary: Delete a match and its games for good
      responses:
        "204": {description: It is deleted.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/matches/{id}/balls:
    parameters: *id
    post:
      operationId: throw
      summary: Add a ball for whoever is up, or to one game
      description: |
        Give the `version`, or else `game_id` and `ball`. With those it is taken whenever
        that game has exactly the balls before it, whatever else has changed.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              oneOf: [{required: [mark]}, {required: [standing]}, {required: [fell]}]
              properties:
                mark: {type: string, examples: ["7", X, /, "-", F, (8), "8{7-10}", H, "13", 5F]}
                game_id: {type: string}
                ball: {type: integer, minimum: 1, description: Which ball of that game.}
                was: {type: string, description: The game's marks as you last saw them.}
                standing:
                  type: array
                  description: The pins left standing, in place of a mark. Five-pin's are 1 to 5 from the left.
                  uniqueItems: true
                  items: {type: integer, minimum: 1, maximum: 10}
                fell:
                  type: array
                  description: Or the pins that fell.
                  uniqueItems: true
                  items: {type: integer, minimum: 1, maximum: 10}
                foul: {type: boolean, description: "In five-pin, makes the ball a foul."}
      responses: *match

  /api/v1/matches/{id}/undo:
    parameters: *id
    post:
      operationId: undo
      summary: Reverse the last action that is not yet undone, of whatever kind, or one team's last
      requestBody: {$ref: "#/components/requestBodies/Turn"}
      responses: *match

  /api/v1/matches/{id}/skip:
    parameters: *id
    post:
      operationId: skip
      summary: Pass over whoever is up, who catches up at their next turn
      requestBody: {$ref: "#/components/requestBodies/Turn"}
      responses: *match

  /api/v1/matches/{id}/next-game:
    parameters: *id
    post:
      operationId: nextGame
      summary: Start another game with the same lineup; unfinished games stay, and those with no ball are dropped
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              properties:
                baker: {type: boolean, description: By default the next game is like the last.}
      responses: *match

  /api/v1/matches/{id}/redo:
    parameters: *id
    post:
      operationId: redo
      summary: Put back what was just undone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              properties:
                step: {type: string, description: "In place of a version, the tap of the undo."}
      responses: *match

  /api/v1/matches/{id}/corrections:
    parameters: *id
    post:
      operationId: correct
      summary: Give a frame new marks, keeping later frames
      description: |
        In the tenth, a fill ball that is no longer earned is dropped, and one that
        still is stays unless the marks give another. If one is newly earned, its
        bowler is up again, unless the game is an earlier one: that waits for `turn`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              required: [frame, marks]
              properties:
                frame: {type: integer, minimum: 1, maximum: 10}
                marks: {type: string, examples: ["7/"]}
                was: {type: string, description: The frame's marks as you last saw them.}
      responses: *match

  /api/v1/matches/{id}/turn:
    parameters: *id
    post:
      operationId: takeTurn
      summary: Let a bowler bowl a frame out of turn, or come back after leaving
      requestBody: {$ref: "#/components/requestBodies/Game"}
      responses: *match

  /api/v1/matches/{id}/join:
    parameters: *id
    post:
      operationId: join
      summary: Add a bowler to the game in play, or start the next game with them if it is over
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              required: [bowler]
              properties:
                handicap: {$ref: "#/components/schemas/Handicap"}
                bowler: {$ref: "#/components/schemas/Name"}
      responses: *match

  /api/v1/matches/{id}/leave:
    parameters: *id
    post:
      operationId: leave
      summary: Take a bowler out of the turn and of later games
      requestBody: {$ref: "#/components/requestBodies/Game"}
      responses: *match

  /api/v1/matches/{id}/rename:
    parameters: *id
    post:
      operationId: rename
      summary: Put another name on a bowler's games in this match; a change of letter case alone applies everywhere
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              required: [bowler]
              properties:
                bowler: {$ref: "#/components/schemas/Name"}
      responses: *match

  /api/v1/matches/{id}/target:
    parameters: *id
    post:
      operationId: setTarget
      summary: Give a bowler a score to aim for
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              properties:
                target: {type: [integer, "null"], minimum: 1, description: "Up to a perfect game. Null or absent removes it."}
      responses: *match

  /api/v1/matches/{id}/substitute:
    parameters: *id
    post:
      operationId: substitute
      summary: Give a bowler's place to another from the next ball on
      description: A fixed score stays once its team has finished the game, and the substitute starts in the next.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              required: [in]
              properties:
                out: {$ref: "#/components/schemas/Name"}
                in: {$ref: "#/components/schemas/Name"}
                one_game: {type: boolean, description: Whoever goes out has the place back in the next game.}
                handicap: {$ref: "#/components/schemas/Handicap"}
      responses: *match

  /api/v1/matches/{id}/absent:
    parameters: *id
    post:
      operationId: setAbsent
      summary: Give a game that has not begun a fixed score, which counts for the team only
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              properties:
                score: {type: [integer, "null"], minimum: 0, description: "Up to a perfect game. Null or absent brings the bowler back."}
      responses: *match

  /api/v1/matches/{id}/order:
    parameters: *id
    post:
      operationId: reorder
      summary: Put a team's bowlers, or everyone, in another order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              required: [order]
              properties:
                order: {type: array, items: {$ref: "#/components/schemas/Name"}}
      responses: *match

  /api/v1/matches/{id}/handicap:
    parameters: *id
    post:
      operationId: setHandicap
      summary: Set a bowler's handicap, or with only a team, that team's own
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              required: [handicap]
              properties:
                bowler: {$ref: "#/components/schemas/Name"}
                handicap: {$ref: "#/components/schemas/Handicap"}
                from: {type: integer, minimum: 1, description: "The first game that it is for, which may be the next. By default, all."}
      responses: *match

  /api/v1/matches/{id}/credit:
    parameters: *id
    post:
      operationId: credit
      summary: Say who really threw a ball, or all the balls of a frame
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              required: [bowler]
              properties:
                bowler: {$ref: "#/components/schemas/Name"}
                ball: {type: integer, minimum: 1, description: Of the game.}
                frame: {type: integer, minimum: 1, maximum: 10}
      responses: *match

  /api/v1/matches/{id}/rewrite:
    parameters: *id
    post:
      operationId: rewrite
      summary: Give a game other balls altogether, or just a total
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/GameAction"}]
              properties:
                marks: {type: string}
                score: {type: integer, minimum: 0, description: Up to a perfect game.}
                was: {type: string, description: The marks that you last saw.}
      responses: *match

  /api/v1/matches/{id}/details:
    parameters: *id
    post:
      operationId: describeMatch
      summary: Replace the match's details, which leaves its version alone, or those of one of its games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              required: [details]
              properties:
                game_id: {type: string}
                details: {$ref: "#/components/schemas/MatchDetails"}
      responses: *match

  /api/v1/matches/{id}/chances:
    parameters: *id
    post:
      operationId: showChances
      summary: Turn the match's chances on or off, which leaves its version alone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Action"}]
              required: ["on"]
              properties:
                "on": {type: boolean}
      responses: *match

  /api/v1/matches/{id}/remove:
    parameters: *id
    post:
      operationId: removeGame
      summary: Take a game out of the match, balls and all
      requestBody: {$ref: "#/components/requestBodies/Game"}
      responses: *match

  /api/v1/bowlers:
    get:
      operationId: listBowlers
      summary: List everyone who has a game or a ball in one, by name
      responses:
        "200":
          description: The bowlers.
          content:
            application/json:
              schema:
                type: object
                required: [bowlers]
                properties:
                  bowlers:
                    type: array
                    items: {$ref: "#/components/schemas/Bowler"}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addBowler
      summary: Add a bowler who is someone else, though their name is or was another's
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "#/components/schemas/Name"}
                games: {type: array, items: {type: string}, description: Typed games that were taken for the other.}
      responses:
        "201":
          description: The bowler. A name that is taken gets a number after it.
          content: {application/json: {schema: {$ref: "#/components/schemas/Bowler"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/bowlers/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    patch:
      operationId: changeBowler
      summary: Rename a bowler, or set their member number
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {$ref: "#/components/schemas/Name"}
                member: {type: string, description: Empty for none.}
      responses:
        "200":
          description: The bowler.
          content: {application/json: {schema: {$ref: "#/components/schemas/Bowler"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteBowler
      summary: Delete a bowler and their games, which can be put back for 30 days
      responses:
        "204": {description: They are deleted.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/bowlers/{id}/merge:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    post:
      operationId: mergeBowler
      summary: Give all of a bowler's games to another
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [into]
              properties:
                into: {type: integer}
      responses:
        "200":
          description: How many games both had, which now count once.
          content: {application/json: {schema: {type: object, required: [joined], properties: {joined: {type: integer}}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/bowlers/{id}/restore:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    post:
      operationId: restoreBowler
      summary: Put back a deleted bowler
      responses:
        "200":
          description: How many games came back with them.
          content: {application/json: {schema: {type: object, required: [games], properties: {games: {type: integer}}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/games/{id}/restore:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    post:
      operationId: restoreGame
      summary: Put back a deleted game
      responses:
        "200":
          description: The game.
          content: {application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/deleted:
    get:
      operationId: listDeleted
      summary: List what can be put back, the latest first
      responses:
        "200":
          description: The deletions of the last 30 days.
          content: {application/json: {schema: {type: object, required: [deleted], properties: {deleted: {type: array, items: {$ref: "#/components/schemas/Deletion"}}}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/doubts:
    get:
      operationId: listDoubts
      summary: List the pairs of games that may each be one
      parameters:
        - {name: bowler, in: query, schema: {type: string}}
        - {name: bowler_id, in: query, schema: {type: integer}}
      responses:
        "200":
          description: The doubts. Both games of each count until it is settled.
          content: {application/json: {schema: {type: object, required: [doubts], properties: {doubts: {type: array, items: {$ref: "#/components/schemas/Doubt"}}}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: settleDoubt
      summary: Say that two games are one, or that they are two
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stands, other]
              properties:
                stands: {type: string, description: The game whose total and number hold.}
                other: {type: string}
                two: {type: boolean, description: Both stand.}
                change_league: {type: boolean, description: Needed where a league's score would change.}
      responses:
        "200":
          description: The game that stands.
          content: {application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/stats:
    get:
      operationId: getStats
      summary: Count the finished games of one rule set, as `pinfall stats` does
      parameters:
        - {name: bowler, in: query, description: A present or former name; 404 if nobody has had it., schema: {type: string}}
        - {name: bowler_id, in: query, schema: {type: integer}}
        - {name: from, in: query, schema: {type: string, format: date}}
        - {name: to, in: query, schema: {type: string, format: date}}
        - {name: event, in: query, schema: {type: string}}
        - {name: location, in: query, schema: {type: string}}
        - {name: ball, in: query, schema: {type: string}}
        - {name: pattern, in: query, schema: {type: string}}
        - {name: rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: handicap, in: query, schema: {type: string, examples: [90/220]}}
        - {name: by, in: query, schema: {type: string, enum: [ball, pattern, location, event, game, month, lane]}}
      responses:
        "200":
          description: The figures of each bowler, or of each group of their games.
          content:
            application/json:
              schema: {type: object, required: [stats], properties: {stats: {type: array, items: {$ref: "#/components/schemas/Figures"}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/games:
    get:
      operationId: listGames
      summary: List games in the order they were stored, unfinished ones and all rule sets included
      parameters:
        - {name: bowler, in: query, description: Their own games and those they share., schema: {type: string}}
        - {name: bowler_id, in: query, schema: {type: integer}}
        - {name: from, in: query, schema: {type: string, format: date}}
        - {name: to, in: query, schema: {type: string, format: date}}
        - {name: event, in: query, schema: {type: string}}
        - {name: location, in: query, schema: {type: string}}
        - {name: ball, in: query, schema: {type: string}}
        - {name: pattern, in: query, schema: {type: string}}
        - {name: rules, in: query, description: Only this rule set., schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
        - {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games: {type: array, items: {$ref: "#/components/schemas/StoredGame"}}
                  next: {type: [string, "null"], description: The next page's cursor; null on the last.}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addGame
      summary: Add a game, with a bowler or credits, and marks or a total
      description: With a date or a week but no number, it is numbered after its bowler's other games of that night.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/GameEdit"}}}}
      responses:
        "201": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/games/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      operationId: getGame
      summary: Get a game
      responses:
        "200": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: changeGame
      summary: Change the fields that are given; an empty text or 0 clears one
      description: A game of a match changes through its match, which keeps its bowler, team, number, rules, date, event and location.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/GameEdit"}}}}
      responses:
        "200": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteGame
      summary: Delete a game; the last one of a match takes the match with it
      responses:
        "204": {description: It is gone.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues:
    get:
      operationId: listLeagues
      summary: List the leagues, by name
      responses:
        "200":
          description: The leagues.
          content:
            application/json:
              schema: {type: object, required: [leagues], properties: {leagues: {type: array, items: {$ref: "#/components/schemas/League"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: importLeague
      summary: Make a league from its file of up to 16 MB, all or nothing
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/LeagueFile"}}}
      responses:
        "201":
          description: The league.
          content: {application/json: {schema: {$ref: "#/components/schemas/League"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/schedule:
    get:
      operationId: makeSchedule
      summary: Make a schedule of team numbers, which is the same every time
      parameters:
        - {name: teams, in: query, required: true, schema: {type: integer, minimum: 2, maximum: 48}}
        - {name: weeks, in: query, description: One round if left out., schema: {type: integer, minimum: 1, maximum: 200}}
      responses:
        "200":
          description: For each week and pair of lanes, the teams on the odd and the even lane. 0 is the bye.
          content:
            application/json:
              schema:
                type: object
                required: [weeks]
                properties: {weeks: {type: array, items: {type: array, items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}:
    parameters:
      - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
    get:
      operationId: exportLeague
      summary: Get a league's file
      responses:
        "200":
          description: All that was entered.
          content: {application/json: {schema: {$ref: "#/components/schemas/LeagueFile"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteLeague
      summary: Delete a league
      parameters:
        - {name: games, in: query, required: true, description: What becomes of its games in the bowlers' history., schema: {type: string, enum: [keep, delete]}}
      responses:
        "204": {description: It is deleted.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/standings:
    get:
      operationId: getStandings
      summary: Get the standings as of the last week with scores, or of another
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
        - {name: week, in: query, schema: {type: integer}}
        - {name: format, in: query, schema: {type: string, enum: [json, csv, xlsx], default: json}}
      responses:
        "200":
          description: The standings.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Standings"}}
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/scores:
    post:
      operationId: importLeagueScores
      summary: Replace the scores of the teams and weeks in a spreadsheet of up to 16 MB, all or nothing
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
        - {name: dates, in: query, schema: {type: string, enum: [dmy, mdy]}}
        - {name: year, in: query, description: Of the first date that has none., schema: {type: integer}}
      requestBody:
        required: true
        content:
          text/csv: {}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
      responses:
        "200":
          description: What the file did.
          content:
            application/json:
              schema:
                type: object
                required: [lineups, new_bowlers, changed, notes]
                properties:
                  lineups: {type: integer}
                  new_bowlers: {type: array, items: {type: string}}
                  changed:
                    type: array
                    description: Points that differ in matches that had been settled.
                    items:
                      type: object
                      required: [week, team, was, now]
                      properties: {week: {type: integer}, team: {type: string}, opponent: {type: string}, was: {type: number}, now: {type: number}}
                  notes: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/averages:
    get:
      operationId: getFinalAverages
      summary: Get pins over games for each bowler with a game, by name
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
        - {name: format, in: query, schema: {type: string, enum: [json, csv, xlsx], default: json}}
      responses:
        "200":
          description: The report that an association asks for.
          content:
            application/json:
              schema:
                type: object
                required: [bowlers]
                properties:
                  bowlers:
                    type: array
                    items:
                      type: object
                      required: [bowler, games, pins, average]
                      properties: {bowler: {type: string}, member: {type: string}, games: {type: integer}, pins: {type: integer}, average: {type: integer}}
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/next:
    post:
      operationId: makeNextSeason
      summary: Make the season that follows a league, which stays as it is
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, start]
              properties:
                name: {type: string}
                start: {type: string, format: date}
                games: {type: integer, default: 21, description: That carry a final average over.}
      responses:
        "201":
          description: The new league.
          content: {application/json: {schema: {$ref: "#/components/schemas/League"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/roll-off:
    post:
      operationId: scheduleRollOff
      summary: Schedule the roll-off that a finished season calls for
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {date: {type: string, format: date, description: A week after the last if left out.}}}
      responses:
        "200":
          description: The league's file, with its new weeks.
          content: {application/json: {schema: {$ref: "#/components/schemas/LeagueFile"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/champion:
    post:
      operationId: nameChampion
      summary: Name the champion, whatever the results say
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {team: {type: string, description: "With none, the results decide again."}}}
      responses:
        "200":
          description: The standings.
          content: {application/json: {schema: {$ref: "#/components/schemas/Standings"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/money:
    get:
      operationId: getLeagueMoney
      summary: Get the dues, arrears and prizes
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
      responses:
        "200":
          description: The book as it stands.
          content: {application/json: {schema: {$ref: "#/components/schemas/LeagueMoney"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/payments:
    post:
      operationId: addPayment
      summary: Enter a payment
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Payment"}
      responses:
        "200":
          description: The book with the payment in it.
          content: {application/json: {schema: {$ref: "#/components/schemas/LeagueMoney"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/weeks/{week}/confirm:
    post:
      operationId: confirmWeek
      summary: Confirm the scores that captains have entered for a week, which closes those matches to them
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
        - {name: week, in: path, required: true, schema: {type: integer}}
      responses:
        "204": {description: None of the week's matches is unconfirmed.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/leagues/{league}/log:
    get:
      operationId: getLeagueLog
      summary: List who changed what, newest first
      parameters:
        - {name: league, in: path, required: true, description: Its id or its name., schema: {type: string}}
        - {name: week, in: query, description: Only the changes to this week., schema: {type: integer}}
        - {name: page, in: query, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: A page of the log.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  next: {type: string, description: The address of the next page.}
                  entries:
                    type: array
                    items:
                      type: object
                      required: [time, who, changes]
                      properties:
                        time: {type: string, format: date-time}
                        who: {type: string, description: "Owner, Secretary, or Captain of a team."}
                        week: {type: integer}
                        changes:
                          type: array
                          description: In words for people, which may change.
                          items: {type: object, required: [what, was, now], properties: {what: {type: string}, was: {type: string}, now: {type: string}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/pocket/games:
    post:
      summary: Take games from the pocket app
      description: >-
        Each entry is the latest state of one game on a phone. An entry whose revision is no higher than the last
        from that pocket changes nothing, so a message can be repeated or arrive late. A game that cannot be taken
        is refused in the answer, and holds up no other. `refused` also says how a game that was taken differs on the server.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Message" }
      responses:
        "200":
          description: An answer for every entry
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/watch/{watch}:
    parameters:
      - {name: watch, in: path, required: true, schema: {type: string}, description: The last part of a match's watch_url.}
    get:
      summary: A match as a spectator sees it
      description: Needs no key, and can be read from any origin.
      security: []
      responses:
        "200":
          description: The match, without its id, spectator link or notes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Watched"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/watch/{watch}/events:
    parameters:
      - {name: watch, in: path, required: true, schema: {type: string}, description: The last part of a match's watch_url.}
    get:
      summary: Follow a match as a spectator
      description: Needs no key, and can be read from any origin.
      security: []
      responses:
        "200":
          description: >-
            Server-sent events. Each unnamed event holds a Watched: one at once, and one after each change. A reader that
            falls behind gets only the newest. The event `beat` comes every 15 seconds, and `gone` when the match is deleted.
          content:
            text/event-stream:
              schema: {type: string}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: "A key that `pinfall key` prints: the owner's, a secretary's or a captain's."}

  requestBodies:
    Turn:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Action"}}}
    Game:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/GameAction"}}}

  responses:
    Match:
      description: The match, once any change is committed.
      content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
    Error:
      description: |
        Nothing was changed.

        | status | code |
        |---|---|
        | 400 | `bad_request` |
        | 401 | `unauthorized` |
        | 403 | `forbidden`: not for this key, closed to captains, from another site, or not addressed to localhost |
        | 404 | `not_found` |
        | 405 | `method_not_allowed` |
        | 409 | `stale`: what it was meant for has changed |
        | 413 | `too_large` |
        | 422 | `bad_mark`, `too_many_pins`, `bad_frame`, `game_over`, `incomplete`, `ambiguous`, or `invalid` for what is not about balls |
        | 429 | `too_many_guesses` at the key, or `too_many_streams` |
        | 500 | `internal` |
        | 503 | `busy`: another program holds the database |
        | 507 | `not_stored`: the disk is full or failing, or the database is read-only |
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error:
                type: object
                required: [code, message]
                properties:
                  code: {type: string}
                  message: {type: string}
                  frame: {type: integer, description: From 1.}
                  ball: {type: integer, description: "Within the frame, from 1."}
                  offset: {type: integer, description: Bytes before the slip in the text.}

  schemas:
    Rules:
      type: string
      default: tenpin
      enum: [tenpin, no-tap-9, no-tap-8, current-frame, duckpin, candlepin, five-pin]
      description: A perfect game is 450 in five-pin, and otherwise 300.

    Name:
      type: string
      minLength: 1
      maxLength: 200
      description: Names that differ only in case, spacing or Unicode form are one bowler.

    Action:
      type: object
      properties:
        version:
          type: integer
          description: Of the match that you last saw. Each action raises it by exactly one.
        tap:
          type: string
          maxLength: 100
          description: An id of your making. A repeat answers 200 and changes nothing.
        team: {type: string, description: Aims the action at one team.}
        game: {type: integer, description: "The number of the game in play, as you last saw it. For next-game it stands in for the version."}

    Handicap: {type: integer, minimum: 0, description: "Pins a game, up to a perfect game's."}

    MatchDetails:
      type: object
      properties:
        date: {type: string}
        event: {type: string, maxLength: 200}
        location: {type: string, maxLength: 200}
        ball: {type: string, maxLength: 200}
        pattern: {type: string, maxLength: 200}
        lane: {type: string, maxLength: 200}
        week: {type: integer}
        notes: {type: string, maxLength: 5000}

    GameAction:
      allOf: [{$ref: "#/components/schemas/Action"}]
      required: [game_id]
      properties:
        game_id: {type: string, description: The id of one of the match's games.}

    Score:
      type: object
      required: [rules, marks, rolls, complete, total, max, frames]
      properties:
        rules: {$ref: "#/components/schemas/Rules"}
        marks: {type: string, description: The canonical form.}
        rolls: {type: array, items: {type: integer}}
        complete: {type: boolean}
        total: {type: integer, description: What the game ends on if every ball left misses.}
        max: {type: integer, description: What it ends on if every ball left clears the rack.}
        frames:
          type: array
          items:
            type: object
            required: [marks, rolls, score, running]
            properties:
              marks: {type: string}
              rolls: {type: array, items: {type: integer}}
              score: {type: [integer, "null"], description: Null while the frame waits for a ball.}
              running: {type: [integer, "null"]}
        target:
          type: object
          required: [score, state]
          description: Present if a target was given. It has the last three fields only when possible.
          properties:
            score: {type: integer}
            state: {type: string, enum: [reached, possible, out_of_reach]}
            strikes: {type: integer, description: The fewest further strikes.}
            spares: {type: integer, description: Then the fewest further spares.}
            finish: {type: string, description: A whole game that does it that way with the lowest total.}
            chance: {type: number, minimum: 0, maximum: 1, description: "Of the score or more, in any state, if an average was given."}
        outlook:
          type: object
          required: [expected, low, high]
          description: Present if an average was given.
          properties:
            expected: {type: number, description: The mean of the finishes.}
            low: {type: integer, description: The lowest total that a tenth of them do not exceed.}
            high: {type: integer, description: The same for nine tenths.}

    Average:
      type: number
      minimum: 1
      maximum: 300
      description: The bowler's, under the game's rules. Only tenpin, no-tap and current-frame have chances.

    Odds:
      type: object
      required: [win, tie, expected]
      properties:
        win: {type: number, minimum: 0, maximum: 1, description: Outright. It is 0 or 1 only when the rules have decided it.}
        tie: {type: number, minimum: 0, maximum: 1, description: For first place.}
        expected: {type: number, description: "The mean total, with handicap."}

    Match:
      allOf: [{$ref: "#/components/schemas/Watched"}]
      required: [id, watch_url, can_undo]
      properties:
        id: {type: string}
        watch_url: {type: string, description: The read-only spectator link.}
        can_undo: {type: boolean}
        notes: {type: string}

    Turn:
      type: object
      required: [up, up_game_id, allowed, needs]
      properties:
        up: {type: [string, "null"], description: Who bowls next; null when everyone has finished.}
        up_game_id: {type: [string, "null"]}
        allowed: {type: array, items: {type: string}, description: The marks that the next ball can be.}
        needs:
          type: array
          description: What whoever is up needs, for the lead from the seventh frame on and for their own target. The wording may change.
          items:
            type: object
            required: [text]
            properties:
              text: {type: string, examples: [needs 3 strikes to take the lead]}
              marks: {type: string, description: Balls that would do it.}

    Watched:
      allOf: [{$ref: "#/components/schemas/Turn"}]
      description: All of a match that a spectator may see. Among teams, its turn is that of the first with anyone to bowl.
      required: [version, rules, date, event, location, last_ball, bowlers, games]
      properties:
        version: {type: integer}
        rules: {$ref: "#/components/schemas/Rules"}
        date: {type: string}
        event: {type: string}
        location: {type: string}
        ball: {type: string}
        pattern: {type: string}
        lane: {type: string}
        week: {type: integer}
        last_ball:
          type: [object, "null"]
          description: The newest ball that has not been undone. A correction clears it.
          required: [bowler, game, frame, mark, version]
          properties:
            bowler: {type: string}
            team: {type: string}
            game: {type: integer}
            frame: {type: integer}
            mark: {type: string}
            version: {type: integer, description: That the ball made.}
        bowlers:
          type: array
          items: {type: object, required: [id, name], properties: {id: {type: integer}, name: {type: string}}}
        teams:
          type: array
          items:
            allOf: [{$ref: "#/components/schemas/Turn"}]
            required: [name, games, total]
            properties:
              name: {type: string}
              total: {type: integer, description: "Of all the games that it does not forfeit, with handicap."}
              games_won: {type: integer, description: Outright.}
              games:
                type: array
                items:
                  type: object
                  required: [game, scratch, handicap, total]
                  properties:
                    game: {type: integer}
                    scratch: {type: integer}
                    handicap: {type: integer}
                    total: {type: integer}
                    forfeit: {type: boolean, description: Too few of a league's team are bowling.}
                    odds: {$ref: "#/components/schemas/Odds"}
        chances:
          type: boolean
          description: The rules have chances, and they are on. Then, in the games that the sides are in, each unfinished card has an `outlook`, and each team or friend with a rival has `odds`.
        results:
          type: array
          description: Of the games that are over. One that was cut short or forfeited has no winners.
          items:
            type: object
            required: [game, winners]
            properties: {game: {type: integer}, winners: {type: array, items: {type: string}}, cut_short: {type: boolean}}
        games:
          type: array
          description: By game number, then team, then in the order of the lineup. Totals are scratch.
          items:
            allOf: [{$ref: "#/components/schemas/Score"}]
            required: [id, bowler, bowler_id, game, left, series, handicap]
            properties:
              id: {type: string}
              bowler: {type: string, description: "Of a shared game, whoever began it."}
              bowler_id: {type: integer, description: 0 for a league's vacancy.}
              game: {type: integer, description: "Its number in the match, from 1."}
              left: {type: boolean, description: It takes no more turns.}
              series: {type: integer, description: The bowler's pins in this game and those before it.}
              handicap: {type: integer}
              team: {type: string}
              baker: {type: boolean}
              order: {type: array, items: {type: string}, description: "Of a shared game, who take the frames to come."}
              credits: {type: array, items: {type: string}, description: "Of a shared game, who threw each ball."}
              absent: {type: boolean, description: Its total is a fixed score.}
              ball: {type: string, description: The bowler's own equipment.}
              odds: {$ref: "#/components/schemas/Odds"}

    Rate:
      type: object
      required: [made, of]
      properties: {made: {type: integer}, of: {type: integer}}

    FirstBall:
      type: object
      required: [pins, of]
      properties: {pins: {type: integer}, of: {type: integer}}

    Figures:
      type: object
      description: docs/statistics.md defines each.
      required: [bowler_id, bowler, rules, games, pins, average, high_game, high_series, games_with_balls, strikes, first_ball, spares,
        single_pins, splits, non_splits, after_strike, longest_run, open_frames, clean_games, leaves, shared]
      properties:
        bowler_id: {type: integer}
        bowler: {type: string}
        group: {type: string, description: Only with `by`. Empty for the games that lack the detail.}
        differs: {type: boolean, description: Only with `by`. The average is further from the bowler's other games than luck explains.}
        rules: {$ref: "#/components/schemas/Rules"}
        games: {type: integer}
        pins: {type: integer}
        average: {type: integer}
        high_game: {type: integer}
        high_series: {type: [integer, "null"]}
        handicap: {type: integer}
        games_with_balls: {type: integer}
        strikes: {$ref: "#/components/schemas/Rate"}
        first_ball: {$ref: "#/components/schemas/FirstBall"}
        spares: {$ref: "#/components/schemas/Rate"}
        single_pins: {$ref: "#/components/schemas/Rate"}
        splits: {$ref: "#/components/schemas/Rate"}
        non_splits: {$ref: "#/components/schemas/Rate"}
        head_pins: {$ref: "#/components/schemas/Rate", description: This and the next five are only in five-pin.}
        chop_offs: {$ref: "#/components/schemas/Rate"}
        aces: {$ref: "#/components/schemas/Rate"}
        corners: {$ref: "#/components/schemas/Rate"}
        middle_hits: {$ref: "#/components/schemas/Rate"}
        left_standing: {type: object, required: [points, games], properties: {points: {type: integer}, games: {type: integer}}}
        after_strike: {$ref: "#/components/schemas/Rate"}
        longest_run: {type: integer}
        open_frames: {type: integer}
        clean_games: {type: integer}
        leaves:
          type: array
          items: {type: object, required: [pins, made, of], properties: {pins: {type: string}, made: {type: integer}, of: {type: integer}, lost: {type: integer}}}
        lost:
          type: object
          description: The pins that missed spares cost, under rules with two balls a frame.
          required: [single_pins, multi_pins, splits]
          properties: {single_pins: {type: integer}, multi_pins: {type: integer}, splits: {type: integer}}
        shared:
          type: object
          required: [fills, strikes, first_ball, spares]
          properties:
            fills: {$ref: "#/components/schemas/Rate"}
            strikes: {$ref: "#/components/schemas/Rate"}
            first_ball: {$ref: "#/components/schemas/FirstBall"}
            spares: {$ref: "#/components/schemas/Rate"}

    StoredGame:
      type: object
      description: An empty detail is left out. A totals-only game has no marks, rolls or frames.
      required: [id, bowler, bowler_id, rules, complete, total, max]
      properties:
        id: {type: string}
        bowler: {type: string, description: "Of a shared game, whoever threw the first ball."}
        bowler_id: {type: integer}
        game: {type: integer, description: Its number that night.}
        date: {type: string}
        event: {type: string}
        location: {type: string}
        ball: {type: string}
        pattern: {type: string}
        lane: {type: string}
        week: {type: integer}
        notes: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        marks: {type: string}
        rolls: {type: array, items: {type: integer}}
        complete: {type: boolean}
        total: {type: integer}
        max: {type: integer}
        frames: {$ref: "#/components/schemas/Score/properties/frames"}
        team: {type: string}
        credits: {type: array, items: {type: string}, description: Who threw each ball of a shared game.}
        match_id: {type: string}
        league_id: {type: string}
        sources:
          description: What each source says, the weightiest first. Only in an answer about one game.
          type: array
          items:
            type: object
            required: [kind, id, total]
            properties:
              kind: {type: string, enum: [match, page, phone, typed, file, league]}
              id: {type: string, description: It leads to this game too.}
              total: {type: integer}
              marks: {type: string}
              corrected: {type: array, items: {type: string}, description: What was changed on the game's page.}
              match_id: {type: string}
              league_id: {type: string}
              import: {type: integer}
        doubts:
          description: Those that it is in. Only in an answer about one game.
          type: array
          items: {type: object, required: [other, text], properties: {other: {type: string}, text: {type: string}}}

    Doubt:
      type: object
      required: [games, text]
      properties:
        games: {type: array, minItems: 2, maxItems: 2, items: {$ref: "#/components/schemas/StoredGame"}}
        text: {type: string}

    Bowler:
      type: object
      required: [id, name]
      properties:
        id: {type: integer}
        name: {type: string}
        member: {type: string}

    Deletion:
      type: object
      required: [time, games]
      properties:
        time: {type: string, format: date-time}
        bowler: {$ref: "#/components/schemas/Bowler"}
        games: {type: array, items: {$ref: "#/components/schemas/StoredGame"}}

    GameEdit:
      type: object
      properties:
        bowler: {$ref: "#/components/schemas/Name"}
        game: {type: integer}
        rules: {$ref: "#/components/schemas/Rules"}
        marks: {type: string, description: "In any notation. Empty, with a total, makes a totals-only game."}
        total: {type: integer, description: "Checked against the balls, if there are any: `total_mismatch`."}
        score: {type: integer, description: Another name for `total`.}
        date: {type: string}
        event: {type: string}
        location: {type: string}
        ball: {type: string}
        pattern: {type: string}
        lane: {type: string}
        week: {type: integer}
        notes: {type: string}
        team: {type: string}
        credits: {type: array, items: {$ref: "#/components/schemas/Name"}, description: A bowler for each ball.}

    League:
      type: object
      required: [id, name, teams, week, weeks, sheet_url]
      properties:
        id: {type: string}
        name: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        teams: {type: integer}
        week: {type: integer, description: "The last with scores, or 0."}
        weeks: {type: integer}
        sheet_url: {type: string, description: The standings sheet. It needs no key.}
        notes: {type: array, items: {type: string}, description: "On a league just made: whom its names were taken for, and games that may now count twice."}
    LeagueFile:
      type: object
      description: The manual's pages on leagues and on their file explain each field.
      required: [pinfall_league, name, team_size, teams]
      properties:
        pinfall_league: {type: integer, enum: [1]}
        name: {type: string}
        location: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        team_size: {type: integer, minimum: 1, maximum: 6}
        games: {type: integer, minimum: 1, maximum: 6}
        handicap:
          type: object
          properties: {percent: {type: integer}, base: {type: integer}, by: {type: string, enum: [bowler, team, difference]}, max: {type: integer}, negative: {type: boolean}}
        entering_games: {type: integer}
        absent: {type: object, properties: {less: {type: integer}, percent: {type: integer}, score: {type: integer}}}
        vacancy: {type: integer}
        legal_lineup: {type: integer}
        points: {type: object, properties: {game: {type: number}, series: {type: number}, bowler_game: {type: number}, bowler_series: {type: number}}}
        unopposed: {type: string, enum: [earn, all, half, none]}
        earn_within: {type: integer}
        splits: {type: array, items: {type: integer}}
        follows: {type: string, description: The name of the season before.}
        champion: {type: string, description: As named by the secretary.}
        awards: {type: object, properties: {series: {type: integer}, game_over: {type: integer}, series_over: {type: integer}, games: {type: integer}}}
        prize_lists: {type: object, properties: {games: {type: integer}, no_substitutes: {type: boolean}, one_each: {type: boolean}, by_division: {type: boolean}}}
        money:
          type: object
          description: Amounts are in cents.
          properties:
            fee: {type: integer}
            lineage: {type: integer}
            charge: {type: string, enum: [roster, lineup]}
            per_point: {type: integer}
            places: {type: array, items: {type: number}}
            prizes: {$ref: "#/components/schemas/NamedPrizes"}
            show_owed: {type: boolean}
        payments: {type: array, items: {$ref: "#/components/schemas/Payment"}}
        paid_out: {$ref: "#/components/schemas/Payout"}
        teams:
          type: array
          items: {type: object, required: [name], properties: {name: {type: string}, opening: {$ref: "#/components/schemas/LeagueOpening"}, withdrawn: {type: boolean}}}
        bowlers:
          type: array
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              team: {type: string}
              earlier: {type: array, items: {type: object, required: [until], properties: {team: {type: string}, until: {type: integer}}}}
              member: {type: string}
              left: {type: boolean}
              division: {type: string}
              entering: {type: integer}
              base: {type: integer}
              opening: {$ref: "#/components/schemas/LeagueOpening"}
        weeks:
          type: array
          items:
            type: object
            required: [week]
            properties:
              week: {type: integer}
              date: {type: string, format: date}
              status: {type: string, enum: [postponed, cancelled]}
              position_round: {type: boolean}
              roll_off: {type: boolean}
              matches:
                type: array
                items: {type: object, required: [lane, sides], properties: {lane: {type: integer}, unconfirmed: {type: boolean}, sides: {type: array, items: {$ref: "#/components/schemas/LeagueSide"}}}}
    LeagueOpening:
      type: object
      description: A bowler's has games, and a team's has won, lost and scratch_pins.
      properties:
        won: {type: number}
        lost: {type: number}
        games: {type: integer}
        pins: {type: integer}
        scratch_pins: {type: integer}
        high_game: {type: integer}
        high_series: {type: integer}
        high_handicap_game: {type: integer}
        high_handicap_series: {type: integer}
    LeagueSide:
      type: object
      required: [team]
      properties:
        team: {type: string}
        date: {type: string, format: date}
        points: {type: number}
        note: {type: string}
        lineup:
          type: array
          items:
            type: object
            properties:
              position: {type: integer}
              bowler: {type: string}
              vacant: {type: boolean}
              games:
                type: array
                items: {type: [integer, string, object, "null"], description: 'Pins, "absent", "vacant", "awaited", null for a game sat out, or shared.', properties: {shared: {type: integer}}}
    Payment:
      type: object
      required: [bowler, amount]
      properties:
        bowler: {type: string}
        week: {type: integer}
        amount: {type: integer, description: In cents. A negative one puts another right.}
        note: {type: string}
        id: {type: string, description: "The sender's own, so that a payment sent twice counts once."}
    NamedPrizes:
      type: array
      items: {type: object, required: [name, amount], properties: {name: {type: string}, amount: {type: integer}}}
    TeamPrizes:
      type: array
      description: By place.
      items: {type: object, required: [team, won, prize], properties: {team: {type: string}, won: {type: number}, prize: {type: integer}}}
    Payout:
      type: object
      description: The prizes as they were marked paid.
      required: [fund, teams]
      properties:
        date: {type: string, format: date}
        fund: {type: integer}
        prizes: {$ref: "#/components/schemas/NamedPrizes"}
        teams: {$ref: "#/components/schemas/TeamPrizes"}
    LeagueMoney:
      type: object
      description: Amounts are in cents.
      required: [due, paid, lineage, fund, short, bowlers, weeks, prizes, teams]
      properties:
        due: {type: integer}
        paid: {type: integer}
        lineage: {type: integer, description: The centre's part of what is due.}
        fund: {type: integer, description: The rest.}
        short: {type: integer, description: What the fund lacks of the named prizes and the point money.}
        bowlers:
          type: array
          items:
            type: object
            required: [bowler, due, paid, owes]
            properties: {bowler: {type: string}, due: {type: integer}, paid: {type: integer}, owes: {type: integer}}
        weeks:
          type: array
          items:
            type: object
            required: [week, fees, due, lineage, paid]
            properties: {week: {type: integer}, fees: {type: integer}, due: {type: integer}, lineage: {type: integer}, paid: {type: integer}}
        prizes: {$ref: "#/components/schemas/NamedPrizes"}
        teams: {$ref: "#/components/schemas/TeamPrizes"}
        paid_out:
          allOf:
            - {$ref: "#/components/schemas/Payout"}
            - {type: object, required: [changed], properties: {changed: {type: boolean, description: A later correction would have changed them.}}}
    Standing:
      type: object
      required: [place, team, won, lost, pins, scratch_pins]
      properties:
        place: {type: integer}
        team: {type: string}
        level: {type: boolean, description: Another team has as many points.}
        won: {type: number}
        lost: {type: number}
        pins: {type: integer, description: With handicap.}
        scratch_pins: {type: integer}
        high_game: {type: integer}
        high_series: {type: integer}
        high_handicap_game: {type: integer}
        high_handicap_series: {type: integer}
    Standings:
      type: object
      required: [league, week, weeks, teams, matches, bowlers, champion, roll_off, awards]
      properties:
        champion: {type: [string, "null"]}
        roll_off: {type: array, description: The contenders still to be separated., items: {type: string}}
        awards:
          type: array
          description: Of the season so far, by week and then by bowler.
          items:
            type: object
            required: [week, bowler, award, score]
            properties:
              week: {type: integer}
              bowler: {type: string}
              award: {type: string, enum: [perfect_game, high_series, game_over_average, series_over_average, triplicate]}
              score: {type: integer}
        league: {type: string}
        week: {type: integer}
        weeks: {type: integer}
        date: {type: string, format: date}
        teams: {type: array, items: {$ref: "#/components/schemas/Standing"}}
        parts:
          type: array
          description: Of a split season.
          items:
            type: object
            required: [name, from, to, teams]
            properties: {name: {type: string}, from: {type: integer}, to: {type: integer}, teams: {type: array, items: {$ref: "#/components/schemas/Standing"}}}
        matches:
          type: array
          description: Those of the week that have begun, by lane.
          items:
            type: object
            required: [lane, sides]
            properties:
              lane: {type: integer}
              unconfirmed: {type: boolean, description: A captain entered its scores. They count all the same.}
              sides:
                type: array
                items:
                  type: object
                  required: [team, games, handicaps, won]
                  properties:
                    team: {type: string}
                    games: {type: array, description: Scratch. An unfinished one is null., items: {type: [integer, "null"]}}
                    handicaps: {type: array, items: {type: integer}}
                    won: {type: number}
                    note: {type: string}
        bowlers:
          type: array
          items:
            type: object
            required: [bowler, games, pins, average, handicap]
            properties:
              bowler: {type: string}
              team: {type: string}
              games: {type: integer}
              pins: {type: integer}
              average: {type: [integer, "null"], description: Carried into the next week.}
              handicap: {type: [integer, "null"]}
              high_game: {type: integer}
              high_series: {type: integer}
              high_handicap_game: {type: integer}
              high_handicap_series: {type: integer}

    Message:
      type: object
      required: [pocket, games]
      properties:
        pocket: { type: string, pattern: "^[a-z0-9]{16,64}$", description: The sender's own id }
        revision: { type: integer, description: "Its latest, which orders new names" }
        bowlers:
          type: array
          description: Those of the games, and any who were renamed, by the sender's own ids
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: integer }
              name: { type: string }
              member: { type: string }
              was: { type: string, description: The name that the server last heard }
        games:
          type: array
          items:
            type: object
            required: [id, revision, game]
            properties:
              id: { type: string, pattern: "^[a-z0-9]{16,64}$" }
              revision: { type: integer, minimum: 1 }
              changed: { type: array, items: { type: string }, description: "The fields that were changed on the phone, with `score` for the balls. Left out, all; empty, none, as for a game that only came with an export" }
              backup: { type: string, description: The `pinfall_unsent` of the backup that the game came with }
              copy: { type: boolean, deprecated: true, description: "It only came or went with an import, so a game that this pocket did not bring is left alone" }
              game:
                description: Null for a game that was deleted
                type: [object, "null"]
                required: [bowler, rules]
                properties:
                  bowler: { type: string }
                  rules: { type: string }
                  marks: { type: string }
                  total: { type: integer, description: In place of marks }
                  game: { type: integer }
                  team: { type: string }
                  credits: { type: array, items: { type: string }, description: Who threw each ball of a shared game }
                  date: { type: string, format: date }
                  event: { type: string }
                  location: { type: string }
                  ball: { type: string }
                  pattern: { type: string }
                  lane: { type: string }
                  week: { type: integer }
                  notes: { type: string }
    Answer:
      type: object
      required: [games]
      properties:
        revision: { type: integer }
        games:
          type: array
          items:
            type: object
            required: [id, revision]
            properties:
              id: { type: string }
              revision: { type: integer }
              refused: { type: string, description: Why the game was not taken }
