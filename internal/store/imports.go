package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// A Summary counts what an import did.
type Summary struct {
	ID           int64 // to take it back by; 0 if nothing was stored
	Added        int
	AlreadyThere int
	Unfinished   int // among those added
}

// ImportOptions adjust an import.
type ImportOptions struct {
	DryRun   bool
	Progress func(games int) // may be nil
}

var errRollBack = errors.New("there is nothing to keep")

// Import stores the games that are new, all of them or none.
func (s *Store) Import(ctx context.Context, files []record.Batch, options ImportOptions) (Summary, error) {
	im := importer{ImportOptions: options, bowlers: map[string]*importedBowler{}, formerNames: map[string]int64{}}
	var names []string
	for _, file := range files {
		names = append(names, filepath.Base(file.Name))
	}
	err := s.write(ctx, func(tx session) (err error) {
		im.session = tx
		err = tx.row(`INSERT INTO imports (files, time) VALUES (?, ?) RETURNING id`,
			strings.ToValidUTF8(strings.Join(names, ", "), "?"), time.Now().UTC().Format(time.RFC3339)).Scan(&im.ID)
		if err != nil {
			return err
		}
		if err := im.readFormerNames(); err != nil {
			return err
		}
		if im.insert, err = tx.tx.PrepareContext(tx.ctx, insertGame+"NOTHING"); err != nil {
			return err
		}
		for _, file := range files {
			if err := im.addFile(file); err != nil {
				return err
			}
		}
		if options.DryRun || im.Added == 0 {
			im.ID = 0
			return errRollBack
		}
		return nil
	})
	if errors.Is(err, errRollBack) {
		err = nil
	} else if err != nil && ctx.Err() != nil {
		err = ctx.Err()
	}
	return im.Summary, err
}

type importer struct {
	session
	ImportOptions
	Summary
	insert      *sql.Stmt
	bowlers     map[string]*importedBowler // by name as written
	formerNames map[string]int64           // by key
}

type importedBowler struct {
	id        int64
	otherKeys []string // of the bowler's other names, past and present
}

func (im *importer) addFile(file record.Batch) error {
	for row := range ahead(identify(file)) {
		if err := im.add(row); err != nil {
			return err
		}
		if im.Progress != nil {
			im.Progress(im.Added + im.AlreadyThere)
		}
	}
	return nil
}

func (im *importer) add(row *importedRow) error {
	bowler, err := im.bowlerFor(row.Bowler.Name)
	if err != nil {
		return err
	}
	if row.Unnamed { // the user may have given the same bowler another name last time
		if known, err := im.knownAs(bowler.otherKeys, row); known || err != nil {
			im.AlreadyThere++
			return err
		}
	}
	result, err := im.insert.ExecContext(im.ctx, gameValues(&row.Game, row.marks, bowler.id, im.ID)...)
	if err != nil {
		return err
	}
	added, err := result.RowsAffected()
	im.Added, im.AlreadyThere = im.Added+int(added), im.AlreadyThere+1-int(added)
	if !row.Complete() {
		im.Unfinished += int(added)
	}
	return err
}

func (im *importer) knownAs(keys []string, row *importedRow) (known bool, err error) {
	for _, key := range keys {
		err = im.row(`SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)`, row.said(key).id(row.equalRowsBefore)).Scan(&known)
		if known || err != nil {
			break
		}
	}
	return known, err
}

func (im *importer) bowlerFor(name string) (*importedBowler, error) {
	if known := im.bowlers[name]; known != nil {
		return known, nil
	}
	bowler, key := &importedBowler{}, record.Key(name)
	im.bowlers[name] = bowler
	if bowler.id = im.formerNames[key]; bowler.id == 0 {
		b, err := im.ensureBowler(name)
		if bowler.id = b.ID; err != nil || len(im.formerNames) == 0 {
			return bowler, err
		}
	}
	var err error
	bowler.otherKeys, err = column[string](im.session, `SELECT key FROM bowlers WHERE id = ?1
		UNION SELECT key FROM former_names WHERE bowler_id = ?1 EXCEPT SELECT ?2`, bowler.id, key)
	return bowler, err
}

// readFormerNames leaves out those that somebody has since taken.
func (im *importer) readFormerNames() error {
	return im.each(func(rows *sql.Rows) error {
		var key string
		var id int64
		err := rows.Scan(&key, &id)
		im.formerNames[key] = id
		return err
	}, `SELECT key, bowler_id FROM former_names WHERE key NOT IN (SELECT key FROM bowlers)`)
}

// An Import is a past import.
type Import struct {
	ID    int64
	Files string
	Time  time.Time
	Games int // that are still stored
}

// Imports returns the imports that can be taken back, newest first.
func (s *Store) Imports(ctx context.Context) (imports []Import, err error) {
	err = s.read(ctx, func(tx session) error {
		return tx.each(func(rows *sql.Rows) error {
			var im Import
			var when string
			err := rows.Scan(&im.ID, &im.Files, &when, &im.Games)
			if err == nil {
				im.Time, err = time.Parse(time.RFC3339, when)
			}
			imports = append(imports, im)
			return err
		}, `SELECT id, files, time, (SELECT count(*) FROM games WHERE import_id = imports.id) FROM imports ORDER BY id DESC`)
	})
	return imports, err
}

// UndoImport deletes the games that an import added, and returns how many they were.
func (s *Store) UndoImport(ctx context.Context, id int64) (games int, err error) {
	err = s.write(ctx, func(tx session) error {
		if err := tx.row(`SELECT count(*) FROM games WHERE import_id = ?`, id).Scan(&games); err != nil {
			return err
		}
		return found("import", tx.row(`DELETE FROM imports WHERE id = ? RETURNING id`, id).Scan(&id))
	})
	return games, err
}
