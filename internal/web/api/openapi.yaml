openapi: 3.1.0
info:
  title: pinfall
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    Score games of bowling and keep live matches. Later releases only add routes,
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
                require_complete: {type: boolean, description: Refuse an unfinished game.}
                ignore_extra: {type: boolean, description: Drop balls after the end.}
      responses:
        "200": {description: The game., content: {application/json: {schema: {$ref: "#/components/schemas/Score"}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/matches:
    get:
      operationId: listMatches
      summary: List matches, newest first, twenty a page
      parameters:
        - {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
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
              type: object
              required: [bowlers]
              properties:
                bowlers: {type: array, minItems: 1, maxItems: 12, items: {$ref: "#/components/schemas/Name"}}
                rules: {$ref: "#/components/schemas/Rules"}
                date: {type: string, format: date, description: By default the server's today.}
                event: {type: string, maxLength: 200}
                location: {type: string, maxLength: 200}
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
      summary: Add a ball for whoever is up
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Action"
              required: [version]
              oneOf: [{required: [mark]}, {required: [standing]}]
              properties:
                mark: {type: string, examples: ["7", X, /, "-", F, (8), "8{7-10}"]}
                standing:
                  type: array
                  description: The pins left standing, in place of a mark.
                  uniqueItems: true
                  items: {type: integer, minimum: 1, maximum: 10}
      responses: *match

  /api/v1/matches/{id}/undo:
    parameters: *id
    post:
      operationId: undo
      summary: Reverse the last action that is not yet undone, of whatever kind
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
      requestBody: {$ref: "#/components/requestBodies/Turn"}
      responses: *match

  /api/v1/matches/{id}/corrections:
    parameters: *id
    post:
      operationId: correct
      summary: Give a frame new marks, keeping later frames
      description: |
        In the tenth, a fill ball that is no longer earned is dropped, and one that
        still is stays unless the marks give another. If one is newly earned, its
        bowler is up again.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameAction"
              required: [frame, marks]
              properties:
                frame: {type: integer, minimum: 1, maximum: 10}
                marks: {type: string, examples: ["7/"]}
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
              $ref: "#/components/schemas/Action"
              required: [bowler]
              properties:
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
              $ref: "#/components/schemas/GameAction"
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
              $ref: "#/components/schemas/GameAction"
              properties:
                target: {type: [integer, "null"], minimum: 1, maximum: 300, description: Null or absent removes it.}
      responses: *match

components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: The key that `pinfall key` prints.}

  requestBodies:
    Turn:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Action", required: [version]}}}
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
        | 403 | `forbidden`: from another site, or not addressed to localhost |
        | 404 | `not_found` |
        | 405 | `method_not_allowed` |
        | 409 | `stale`: the version is not the match's |
        | 413 | `too_large` |
        | 422 | `bad_mark`, `too_many_pins`, `bad_frame`, `game_over`, `incomplete`, `ambiguous`, or `invalid` for what is not about balls |
        | 500 | `internal` |
        | 507 | `not_stored`: the disk is full or failing |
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
      enum: [tenpin, no-tap-9, no-tap-8, current-frame, duckpin, candlepin]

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

    GameAction:
      $ref: "#/components/schemas/Action"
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

    Match:
      type: object
      required: [id, version, rules, date, event, location, watch_url, up, up_game_id, allowed, needs, can_undo, bowlers, games]
      properties:
        id: {type: string}
        version: {type: integer}
        rules: {$ref: "#/components/schemas/Rules"}
        date: {type: string}
        event: {type: string}
        location: {type: string}
        watch_url: {type: string, description: The read-only spectator link.}
        up: {type: [string, "null"], description: Who bowls next; null when everyone has finished.}
        up_game_id: {type: [string, "null"]}
        allowed: {type: array, items: {type: string}, description: The marks that the next ball can be.}
        needs:
          type: array
          description: What whoever is up needs, for the lead from the seventh frame on and for their own target.
          items:
            type: object
            required: [text]
            properties:
              text: {type: string, examples: [needs a strike and 7 to take the lead]}
              marks: {type: string, description: Balls that would do it.}
        can_undo: {type: boolean}
        bowlers:
          type: array
          items:
            type: object
            required: [id, name]
            properties:
              id: {type: integer}
              name: {type: string}
        games:
          type: array
          description: By game number, then in the order of the lineup.
          items:
            $ref: "#/components/schemas/Score"
            required: [id, bowler, bowler_id, game, left, series]
            properties:
              id: {type: string}
              bowler: {type: string}
              bowler_id: {type: integer}
              game: {type: integer, description: "Its number in the match, from 1."}
              left: {type: boolean, description: The bowler takes no more turns in it.}
              series: {type: integer, description: The bowler's pins in this game and those before it.}
