// Package pinpal reads the backups of the PinPal app, which are SQLite databases.
// Alone among the formats it uses the disk and the clock: SQLite opens a copy, for a limited time.
package pinpal

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"time"

	_ "modernc.org/sqlite" // the driver

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Format is a PinPal backup.
var Format = sheet.Format{Name: "pinpal", Recognise: func(start []byte) bool { return databaseAt(start) >= 0 }, Read: read}

const behindXML = 4096 // bytes

// databaseAt returns where the database starts: at once, or behind a page of XML. It is -1 if there is none.
func databaseAt(start []byte) int {
	for _, offset := range []int{0, behindXML} {
		if len(start) > offset && bytes.HasPrefix(start[offset:], []byte("SQLite format 3\x00")) {
			return offset
		}
	}
	return -1
}

func read(file io.Reader, s *sheet.Scanner) error {
	r := bufio.NewReaderSize(file, 2*behindXML)
	start, _ := r.Peek(r.Size()) // a file may be shorter
	if _, err := r.Discard(databaseAt(start)); err != nil {
		return err
	}
	copied, err := os.CreateTemp("", "pinfall")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(copied.Name()) }()
	err = sheet.CopyWhole(copied, r)
	if err := errors.Join(err, copied.Close()); err != nil {
		return err
	}
	games, err := readCopy(copied.Name())
	if err != nil {
		return record.Invalidf("the file is a database, but cannot be read as a PinPal backup: %v", err)
	}
	return emit(games, s)
}

// A backup is a stranger's database, so nothing in it is written or run.
type backup struct {
	ctx context.Context
	db  *sql.DB
}

func readCopy(path string) ([]*game, error) {
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?mode=ro&immutable=1&_pragma=trusted_schema(0)&_pragma=cell_size_check(1)")
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return backup{ctx, db}.games()
}

var errNoTable = errors.New("it has no table")

// checkSize refuses a table with too many rows for each game that a file may have, before any is in memory.
func (b backup) checkSize(table string, rowsAGame int) error {
	if _, err := b.columnsOf(table); err != nil {
		return err
	}
	var rows int
	if err := b.db.QueryRowContext(b.ctx, "SELECT count(*) FROM "+table).Scan(&rows); err != nil || rows <= rowsAGame*sheet.MaxGames {
		return err
	}
	return fmt.Errorf("it has more than %d games", sheet.MaxGames)
}

// each gives the key and some columns of every row of a table. A column that the table lacks is NULL.
func (b backup) each(table string, columns []string, visit func(key int64, values []sql.NullString)) error {
	has, err := b.columnsOf(table)
	if err != nil {
		return err
	}
	query := "SELECT rowid"
	for _, key := range []string{"pk", "_id"} {
		if has[key] {
			query = "SELECT " + key
		}
	}
	key, values := sql.NullInt64{}, make([]sql.NullString, len(columns))
	into := []any{&key}
	for i, column := range columns {
		if !has[column] {
			column = "NULL"
		}
		query, into = query+fmt.Sprintf(", substr(%s, 1, %d)", column, record.MaxNotes+1), append(into, &values[i])
	}
	rows, err := b.db.QueryContext(b.ctx, query+" FROM "+table)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		visit(key.Int64, values)
	}
	return rows.Err()
}

// columnsOf knows only stored columns of plain tables: a view or a generated column could run anything.
func (b backup) columnsOf(table string) (map[string]bool, error) {
	rows, err := b.db.QueryContext(b.ctx, `SELECT lower(c.name) FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
		WHERE t.name = ? COLLATE NOCASE AND t.type = 'table' AND t.rootpage > 0 AND t.sql LIKE 'CREATE TABLE%' AND c.hidden = 0`, table)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	has := map[string]bool{}
	for rows.Next() {
		var name string
		if err := rows.Scan(&name); err != nil {
			return nil, err
		}
		has[name] = true
	}
	if err := rows.Err(); err != nil || len(has) > 0 {
		return has, err
	}
	return nil, fmt.Errorf("%w %q", errNoTable, table)
}
