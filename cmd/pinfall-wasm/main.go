//go:build wasip1

// Command pinfall-wasm is pinfall for a browser: a WebAssembly module that
// answers HTTP requests. Make it with go generate ./internal/phone/site.
package main

import (
	"net/http"
	"runtime/debug"
	"unsafe"

	"github.com/pinfall/pinfall/internal/phone/bridge"
	"github.com/pinfall/pinfall/internal/phone/lane"
	"github.com/pinfall/pinfall/internal/phone/pocket"
)

var browser = bridge.New()

// A module that is a library runs its init functions, and never its main.
func init() {
	debug.SetGCPercent(300) // the heap is small, and collecting it takes the only thread
	hosts := http.NewServeMux()
	phone := pocket.New(browser)
	hosts.Handle("pocket/", phone)
	hosts.Handle("worker/", phone)
	hosts.Handle("lane/", lane.New(lane.InBrowser(browser)))
	go browser.Serve(hosts)
}

func main() {}

//go:wasmimport pinfall receive
func receive(into unsafe.Pointer)

//go:wasmimport pinfall send
func send(from unsafe.Pointer, size uint32)

//go:wasmexport exchange
func exchange(size uint32) {
	in := make([]byte, size)
	receive(unsafe.Pointer(&in[0]))
	out, err := browser.Exchange(in)
	if err != nil {
		panic(err) // the loader and the bridge disagree
	}
	send(unsafe.Pointer(&out[0]), uint32(len(out)))
}
