package web

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/pinfall/pinfall/internal/web/api"
)

var description = sync.OnceValues(func() (*openapi3.T, error) {
	doc, err := openapi3.NewLoader().LoadFromData(api.Description)
	if err != nil {
		return nil, err
	}
	return doc, doc.Validate(context.Background())
})

func TestOpenAPIDescribesEveryRoute(t *testing.T) {
	doc, err := description()
	if err != nil {
		t.Fatal(err)
	}
	described := map[string]bool{}
	for path, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			described[method+" "+path] = true
		}
	}
	for _, r := range newSite(t, Config{}).Routes() {
		if (strings.Contains(r.Pattern, " /api/") || r.Pattern == "GET /healthz") && !described[r.Pattern] {
			t.Errorf("%s is not described", r.Pattern)
		}
		delete(described, r.Pattern)
	}
	if len(described) > 0 {
		t.Errorf("described, but not served: %v", slices.Sorted(maps.Keys(described)))
	}
}

// checkAnswer holds an answer of the API to its description. Every test's answers pass through it.
func (s *site) checkAnswer(r *http.Request, a answer) {
	s.Helper()
	_, pattern := s.mux.Handler(r)
	method, path, _ := strings.Cut(pattern, " ")
	doc, err := description()
	if err != nil || !strings.HasPrefix(path, "/api/") || a.header.Get("Content-Type") != "application/json" || doc.Paths.Value(path) == nil {
		return // the test above says what is missing
	}
	responses := doc.Paths.Value(path).GetOperation(method).Responses
	response := responses.Value(strconv.Itoa(a.status))
	if response == nil && a.status >= http.StatusBadRequest {
		response = responses.Default()
	}
	var body any
	if response == nil || json.Unmarshal([]byte(a.body), &body) != nil {
		s.Fatalf("%s: the answer %d is not described, or is not JSON: %.200s", pattern, a.status, a.body)
		return
	}
	schema := response.Value.Content.Get("application/json").Schema.Value
	if err := schema.VisitJSON(body); err != nil {
		s.Errorf("%s: %.600v", pattern, err)
	}
	if fields := undescribed(schema, body, ""); len(fields) > 0 {
		s.Errorf("%s answers with fields that are not described: %v", pattern, slices.Compact(slices.Sorted(slices.Values(fields))))
	}
}

// undescribed finds what a schema allows only because it does not forbid it.
func undescribed(schema *openapi3.Schema, value any, at string) (fields []string) {
	switch value := value.(type) {
	case []any:
		for i := 0; schema.Items != nil && i < len(value); i++ {
			fields = append(fields, undescribed(schema.Items.Value, value[i], at)...)
		}
	case map[string]any:
		known := properties(schema)
		for name, field := range value {
			if known[name] != nil {
				fields = append(fields, undescribed(known[name].Value, field, at+name+".")...)
			} else if len(known) > 0 {
				fields = append(fields, fmt.Sprint(at, name))
			}
		}
	}
	return fields
}

func properties(schema *openapi3.Schema) openapi3.Schemas {
	all := openapi3.Schemas{}
	for _, part := range slices.Concat(schema.AllOf, schema.OneOf, schema.AnyOf) {
		maps.Copy(all, properties(part.Value))
	}
	maps.Copy(all, schema.Properties)
	return all
}
