package module

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinData needs.
const (
	headerSize  = 8
	dataSection = 11
	opConstant  = 0x41
	opEnd       = 0x0b
)

var errLayout = errors.New("the linker has laid the module out in a way that is not known")

// joinData makes one segment of a module's data. The linker cuts it into 100,000 to leave
// out runs of zeros, but their addresses compress far worse than the zeros do.
func joinData(wasm []byte) ([]byte, error) {
	for r := (reader{rest: wasm[headerSize:]}); len(r.rest) > 0 && !r.failed; {
		before := wasm[:len(wasm)-len(r.rest)]
		if id, content := r.number(), r.bytes(); id == dataSection && !r.failed {
			joined, err := oneSegment(content)
			return slices.Concat(before, []byte{dataSection}, withLength(joined), r.rest), err
		}
	}
	return nil, errLayout
}

// oneSegment returns a data section that fills memory from address 0 as another does.
func oneSegment(section []byte) ([]byte, error) {
	var memory []byte
	r := reader{rest: section}
	for range r.number() {
		kind, op, address, end, data := r.number(), r.number(), r.number(), r.number(), r.bytes()
		if kind != 0 || op != opConstant || end != opEnd || r.failed {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return append([]byte{1, 0, opConstant, 0, opEnd}, withLength(memory)...), nil
}

func withLength(data []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
}

// A reader takes LEB128 numbers, none of which is negative here.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.rest, r.failed = r.rest[max(size, 0):], r.failed || size <= 0
	return int(n)
}

func (r *reader) bytes() (data []byte) {
	if size := r.number(); size <= len(r.rest) {
		data, r.rest = r.rest[:size], r.rest[size:]
	} else {
		r.failed = true
	}
	return data
}
