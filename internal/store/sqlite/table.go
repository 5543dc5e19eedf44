package sqlite

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A table is one whose rows belong to a league, each of them an R.
type table[R any] struct {
	name    string
	keys    int // how many of the columns, all integers, make the primary key after league_id
	columns func(*R) []column
}

// A column is a field of a row, by its address.
type column struct {
	name  string
	field any
}

func namesOf(columns []column) (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	return names
}

func fieldsOf(columns []column) (fields []any) {
	for _, c := range columns {
		fields = append(fields, c.field)
	}
	return fields
}

// read gives take each of a league's rows, in the order of their keys.
func (tb table[R]) read(t *tx, leagueID string, take func(R)) error {
	var row R
	columns := tb.columns(&row)
	names := namesOf(columns)
	query := fmt.Sprintf(`SELECT %s FROM %s WHERE league_id = ? ORDER BY %s`, strings.Join(names, ", "), tb.name, strings.Join(names[:tb.keys], ", "))
	for err := range t.rows(query, []any{leagueID}, fieldsOf(columns)...) {
		if err != nil {
			return err
		}
		take(row)
	}
	return nil
}

// An edit turns some of a table's rows into others. Its halves are apart, since
// a row is put after those that it refers to, and deleted before them.
type edit struct {
	put, delete func(t *tx, leagueID string) error
}

type rowKey [5]int64

func (tb table[R]) edit(was, now []R) edit {
	var row R
	columns := tb.columns(&row)
	keyOf := func(r R) (key rowKey) {
		row = r
		for i, c := range columns[:tb.keys] {
			key[i] = reflect.ValueOf(c.field).Elem().Int()
		}
		return key
	}
	gone := make(map[rowKey]*R, len(was))
	for i := range was {
		gone[keyOf(was[i])] = &was[i]
	}
	var changed []*R
	for i := range now {
		key := keyOf(now[i])
		if old := gone[key]; old == nil || !reflect.DeepEqual(old, &now[i]) {
			changed = append(changed, &now[i])
		}
		delete(gone, key)
	}
	return edit{
		put: func(t *tx, leagueID string) error { return tb.put(t, leagueID, changed) },
		delete: func(t *tx, leagueID string) (err error) {
			for _, r := range gone {
				if err = tb.delete(t, leagueID, r); err != nil {
					break
				}
			}
			return err
		},
	}
}

// Much of a statement's cost is in starting it, so rows share them.
const rowsAtOnce = 16

func (tb table[R]) put(t *tx, leagueID string, rows []*R) error {
	if len(rows) == 0 {
		return nil
	}
	names := namesOf(tb.columns(rows[0]))
	one, many := tb.upsert(names, 1), tb.upsert(names, rowsAtOnce)
	var values []any
	for len(rows) > 0 {
		statement, n := many, rowsAtOnce
		if len(rows) < n {
			statement, n = one, 1
		}
		values = values[:0]
		for _, row := range rows[:n] {
			values = append(values, leagueID)
			for _, c := range tb.columns(row) {
				values = append(values, c.field)
			}
		}
		if err := t.exec(statement, values...); err != nil {
			return err
		}
		rows = rows[n:]
	}
	return nil
}

func (tb table[R]) upsert(names []string, rows int) string {
	return upsert(tb.name, append([]string{"league_id"}, names...), 1+tb.keys, rows)
}

// upsert returns the statement that adds or replaces rows, whose first few columns are their key.
func upsert(table string, names []string, keys, rows int) string {
	values := slices.Repeat([]string{"(?" + strings.Repeat(", ?", len(names)-1) + ")"}, rows)
	return fmt.Sprintf(`INSERT INTO %s (%s) VALUES %s ON CONFLICT (%s) DO UPDATE SET (%s) = (excluded.%s)`,
		table, strings.Join(names, ", "), strings.Join(values, ", "), strings.Join(names[:keys], ", "),
		strings.Join(names[keys:], ", "), strings.Join(names[keys:], ", excluded."))
}

func (tb table[R]) delete(t *tx, leagueID string, row *R) error {
	key := append([]column{{"league_id", leagueID}}, tb.columns(row)[:tb.keys]...)
	return t.exec(fmt.Sprintf(`DELETE FROM %s WHERE %s = ?`, tb.name, strings.Join(namesOf(key), " = ? AND ")), fieldsOf(key)...)
}

// nullable is a column that is NULL for its zero value.
type nullable[T int64 | string] struct{ field *T }

func (c nullable[T]) Value() (driver.Value, error) { return orNull(*c.field), nil }

func (c nullable[T]) Scan(value any) error {
	*c.field = orZero[T](value)
	return nil
}

// inJSON is a column for a short list that nothing refers to.
type inJSON[T any] struct{ field *T }

func (c inJSON[T]) Value() (driver.Value, error) { return asJSON(*c.field), nil }

func (c inJSON[T]) Scan(value any) error {
	var zero T
	*c.field = zero
	return json.Unmarshal([]byte(orZero[string](value)), c.field)
}
