// Package bridge joins Go in the phone's module to the JavaScript around it,
// whose half is module.js.
//
// The two take turns. JavaScript sends a request, and Go returns either its
// answer or a call for something that only the browser has, such as storage.
// JavaScript awaits that and sends the result. So Go code blocks on the browser
// as it would on a disk, and needs no callbacks.
package bridge

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

// A message crosses as a line of JSON and then its body.
type message struct {
	// A request.
	Method string `json:"method,omitzero"`
	URL    string `json:"url,omitzero"`
	Zone   int    `json:"zone,omitzero"` // seconds east of UTC

	// An answer.
	Status int `json:"status,omitzero"`

	// Either.
	Headers [][2]string `json:"headers,omitzero"`

	// A call, whose body is its argument, and how it failed.
	Call  string `json:"call,omitzero"`
	Error *Error `json:"error,omitzero"`

	body []byte
}

// An Error is an exception that JavaScript threw.
type Error struct {
	Name    string `json:"name"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Name + ": " + e.Message }

// A Bridge carries one request at a time.
type Bridge struct {
	in, out chan message
}

// New returns a bridge, which something must then [Bridge.Serve].
func New() *Bridge {
	return &Bridge{in: make(chan message), out: make(chan message)}
}

// Exchange takes JavaScript's turn and returns Go's.
func (b *Bridge) Exchange(sent []byte) ([]byte, error) {
	head, body, _ := bytes.Cut(sent, []byte("\n"))
	in := message{body: body}
	if err := json.Unmarshal(head, &in); err != nil {
		return nil, err
	}
	b.in <- in
	out := <-b.out
	head, err := json.Marshal(out)
	return append(append(head, '\n'), out.body...), err
}

// Call runs one of the functions that the module was started with, and waits
// for its result. Only a handler may call it.
func (b *Bridge) Call(function string, argument any) (_ []byte, err error) {
	text, isJSON := argument.(json.RawMessage) // which Marshal would check, a byte at a time
	if !isJSON {
		if text, err = json.Marshal(argument); err != nil {
			return nil, err
		}
	}
	b.out <- message{Call: function, body: text}
	result := <-b.in
	if result.Error != nil {
		return nil, result.Error
	}
	return result.body, nil
}

// Serve answers requests for ever. WASI has no time zones, so it keeps
// [time.Local] at the browser's.
func (b *Bridge) Serve(handler http.Handler) {
	for request := range b.in {
		time.Local = time.FixedZone("", request.Zone)
		b.out <- answer(handler, request)
	}
}

func answer(handler http.Handler, request message) message {
	w := &recorder{header: http.Header{}}
	if r, err := http.NewRequest(request.Method, request.URL, bytes.NewReader(request.body)); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	} else {
		for _, header := range request.Headers {
			r.Header.Add(header[0], header[1])
		}
		handler.ServeHTTP(w, r)
	}
	return w.message()
}
