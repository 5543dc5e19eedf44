package pages

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"
)

// Limits on uploads, which wait in memory between their preview and their import.
const (
	maxUpload   = 32 << 20 // bytes
	keptUploads = 4
	keptFor     = 30 * time.Minute
)

type uploaded struct {
	id, name string
	data     []byte
}

type uploads struct {
	mu    sync.Mutex
	files []uploaded

	reading sync.Mutex // one file is read at a time, to bound memory
}

// keep holds a file for a while, in place of the oldest if there is no room.
func (u *uploads) keep(name string, data []byte) (id string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	id = rand.Text()
	u.files = append(slices.Delete(u.files, 0, max(len(u.files)+1-keptUploads, 0)), uploaded{id, name, data})
	time.AfterFunc(keptFor, func() { u.drop(id) })
	return id
}

func (u *uploads) find(id string) (uploaded, bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.files, func(f uploaded) bool { return f.id == id }); i >= 0 {
		return u.files[i], true
	}
	return uploaded{}, false
}

func (u *uploads) drop(id string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.files = slices.DeleteFunc(u.files, func(f uploaded) bool { return f.id == id })
}
