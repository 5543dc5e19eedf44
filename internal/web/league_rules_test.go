package web

import (
	"net/http"
	"testing"
)

func TestALeaguesSettingsKeepItsRules(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"team_size"`, `"rules": "five-pin", "team_size"`)
	s.expect(http.StatusUnprocessableEntity, "has five-pin scores", "POST "+s.path+"/settings/preview", filled(s.page("/settings"), "rules", "tenpin"))
	s.submit(s.path+"/settings", filled(s.page("/settings"), "handicap.base", "330"))
	s.expect(http.StatusOK, `"five-pin"`, "GET "+s.path+"/export", "")
}
