package module

import (
	"bytes"
	"testing"
)

func TestJoinedDataFillsMemoryAlike(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x01\x01\x00"
	cut := header + other + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + other
	want := header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + other
	if got, err := joinData([]byte(cut)); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v", got, err)
	}
	for size := len(header); size < len(cut)-len(other); size++ {
		if _, err := joinData([]byte(cut[:size])); err == nil {
			t.Errorf("%d bytes passed for a module", size)
		}
	}
}

func TestOnlyGosPatchMayDiffer(t *testing.T) {
	built := Stamp{"a", "go1.26.2"}
	for now, want := range map[Stamp]bool{{"a", "go1.26.8"}: true, {"a", "go1.27.0"}: false, {"b", "go1.26.2"}: false, {}: false} {
		if built.Matches(now) != want {
			t.Errorf("%v: want %t", now, want)
		}
	}
}
