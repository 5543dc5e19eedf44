package memory

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
)

// The text of a row is one line of columns with tabs between them. The first is
// its key. Most records are a second column of JSON.
//
// A columnar record has columns of its own. That is for the kinds that a first
// page reads by the thousand, since encoding/json is slow in WebAssembly.
type columnar interface {
	columns() []string
	setColumns([]string) error
}

var (
	escaper   = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n")

	errColumns = errors.New("it lacks a column")
)

// encode takes a pointer to a record.
func encode(key string, value any) (string, error) {
	columns := []string{key}
	if c, ok := value.(columnar); ok {
		columns = append(columns, c.columns()...)
	} else if text, err := json.Marshal(value); err != nil {
		return "", err
	} else {
		columns = append(columns, string(text))
	}
	for i := range columns {
		columns[i] = escaper.Replace(columns[i])
	}
	return strings.Join(columns, "\t"), nil
}

func decode(text string, into any) (key string, err error) {
	columns := strings.Split(text, "\t")
	if strings.Contains(text, `\`) {
		for i := range columns {
			columns[i] = unescaper.Replace(columns[i])
		}
	}
	if len(columns) < 2 {
		return "", errColumns
	}
	if c, ok := into.(columnar); ok {
		return columns[0], c.setColumns(columns[1:])
	}
	return columns[0], json.Unmarshal([]byte(columns[1]), into)
}

func decimal[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func setNumber[N int | int64](n *N, text string) error {
	read, err := strconv.ParseInt(text, 10, 64)
	*n = N(read)
	return err
}
