package app

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Store keeps records and decides nothing. It is safe for concurrent use.
type Store interface {
	// Read gives work one unchanging state of the store. It holds up no writer.
	Read(ctx context.Context, work func(Reader) error) error
	// Write keeps all that work did, for good, or else none of it.
	Write(ctx context.Context, work func(Writer) error) error
}

// What a store can answer. Each is wrapped with the particulars.
var (
	ErrNotFound = errors.New("not found")
	ErrBusy     = errors.New("the database is busy: another program has held it for too long")
	ErrReadOnly = errors.New("the database is read-only")
	ErrFull     = errors.New("the disk is full or cannot be written")
)

// A Reader is a transaction that only reads. What it returns is the caller's own copy.
// Nothing may be written while one of its sequences is being ranged over.
type Reader interface {
	// Bowlers returns everyone who has a game or a ball in one, in order of their name's key.
	Bowlers() ([]record.Bowler, error)
	Bowler(id int64) (record.Bowler, error)
	// BowlerKeyed finds the first who has a name with that [record.Key], or else whoever last had one.
	BowlerKeyed(key string) (record.Bowler, error)
	// Namesakes returns all whose present name has a key, in order of id. Only an upgrade leaves more than one.
	Namesakes(key string) ([]record.Bowler, error)
	// Member finds the bowler with a member number.
	Member(number string) (record.Bowler, error)
	// FormerNames returns who last had each key that a rename or a merge has retired.
	FormerNames() (map[string]int64, error)

	// Games yields the games that a filter selects, in the order they were first
	// stored, with their bowlers' present names, and none that is deleted. The game that it yields is reused.
	Games(record.Filter) iter.Seq2[*record.Game, error]
	// Told yields the games that a query selects, in the same order, with all that is said of them.
	Told(history.Query) iter.Seq2[*history.Game, error]
	// Dropped reports whether an id led to a game that has since been dropped.
	Dropped(id string) (bool, error)

	Match(id string) (*match.Match, error)
	WatchedMatch(watch string) (*match.Match, error)
	// Matches yields all but the first few, by date and then order of storing, newest first.
	Matches(skip int) iter.Seq2[*match.Match, error]
	// MatchesWith yields, in the same order, those that have one of their [Mentions].
	MatchesWith(Mention) iter.Seq2[*match.Match, error]
	Step(matchID string, version int) (match.Step, error)
	// Tapped reports whether one of a match's steps has that tap.
	Tapped(matchID, tap string) (bool, error)

	// Imports returns the imports, newest first.
	Imports() ([]Import, error)

	Document(kind, id string) ([]byte, error)
	// Documents returns the ids of a kind, in order.
	Documents(kind string) ([]string, error)
	// DocumentsWith is Documents, but may leave out those that were not put with a mention.
	DocumentsWith(kind string, mention Mention) ([]string, error)
}

// A Writer is a transaction that may write. To put is to add or to replace whole.
// To delete what is not there is no error.
type Writer interface {
	Reader

	// PutBowler gives a bowler with no ID one that has never been used.
	PutBowler(*record.Bowler) error
	// DeleteBowler deletes one who has no games, and their former names.
	DeleteBowler(id int64) error
	PutFormerName(key string, bowlerID int64) error

	// PutGame keeps the Position of a game that it replaces.
	PutGame(*history.Game) error
	// AddGames is a quicker way to put many games that are not stored yet, and that only a file tells.
	AddGames([]record.Game) error
	DropGame(id string) error

	PutMatch(*match.Match) error
	// DeleteMatch deletes a match that has no games left, and its steps.
	DeleteMatch(id string) error
	AddStep(matchID string, step match.Step) error

	// AddImport gives an import an ID that has never been used.
	AddImport(*Import) error
	// DeleteImport deletes an import that tells no game.
	DeleteImport(id int64) error

	PutDocument(kind, id string, body []byte, mentions ...Mention) error
	DeleteDocument(kind, id string) error
}

// An Import is one occasion on which files were imported.
type Import struct {
	ID    int64
	Files string
	Time  time.Time
	Games int // whose source it still is; a store counts them
}
