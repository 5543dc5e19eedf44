//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// A driven browser is Firefox or WebKitGTK. Both take WebDriver's commands, in different envelopes.
type driven struct {
	testing.TB
	navigate, execute func(parameters any) (json.RawMessage, error)
}

func (d driven) visit(url string) {
	d.Helper()
	_, err := d.navigate(map[string]string{"url": url})
	check(d, err)
}

// until runs an expression until it is true, through any navigation.
func (d driven) until(condition string) {
	d.Helper()
	eventually(d, condition, func() bool {
		met, _ := d.execute(map[string]any{"args": []any{}, "script": `return document.readyState === "complete" && !!(` + condition + `)`})
		return string(met) == "true"
	})
}

func (d driven) see(text string) {
	d.Helper()
	d.until(fmt.Sprintf(`document.body.textContent.includes(%q)`, text))
}

func (d driven) click(selector string) {
	d.Helper()
	d.until(fmt.Sprintf(`(e => e && !e.disabled && !e.click())(document.querySelector(%q))`, selector))
}

// launch starts a program in a home of its own, and connects to its port.
func launch(t testing.TB, home string, port int, program string, args ...string) (conn net.Conn) {
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "HOME="+home, "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // and its children; it may have ended
		_ = cmd.Wait()
	})
	eventually(t, program, func() bool {
		conn, _ = net.Dial("tcp", "127.0.0.1:"+strconv.Itoa(port))
		return conn != nil
	})
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// newFirefox speaks Marionette: each message is its length, a colon, and JSON.
func newFirefox(t testing.TB) driven {
	home, port := t.TempDir(), freePort(t)
	check(t, os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, `user_pref("marionette.port", %d);`, port), 0o600))
	conn := launch(t, home, port, "firefox-esr", "--headless", "--marionette", "--profile", home)
	replies := bufio.NewReader(conn)
	read := func(into any) error {
		var size int64
		if _, err := fmt.Fscanf(replies, "%d:", &size); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(replies, size)).Decode(into)
	}
	command := func(name string) func(any) (json.RawMessage, error) {
		return func(parameters any) (json.RawMessage, error) {
			message, _ := json.Marshal([]any{0, 1, "WebDriver:" + name, parameters})
			fmt.Fprintf(conn, "%d:%s", len(message), message)
			var failure struct{ Message string }
			var result struct{ Value json.RawMessage }
			if err := read(&[]any{new(int), new(int), &failure, &result}); err != nil || failure.Message != "" {
				return nil, fmt.Errorf("%s: %s %w", name, failure.Message, err)
			}
			return result.Value, nil
		}
	}
	check(t, read(new(any))) // its greeting
	_, err := command("NewSession")(map[string]any{"acceptInsecureCerts": true})
	check(t, err)
	return driven{t, command("Navigate"), command("ExecuteScript")}
}

func newWebKit(t testing.TB) driven {
	port := freePort(t)
	launch(t, t.TempDir(), port, "xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port="+strconv.Itoa(port))
	command := func(path string) func(any) (json.RawMessage, error) {
		return func(parameters any) (json.RawMessage, error) {
			message, _ := json.Marshal(parameters)
			response, err := client.Post(fmt.Sprintf("http://127.0.0.1:%d/session%s", port, path), "application/json", bytes.NewReader(message))
			if err != nil {
				return nil, err
			}
			defer func() { _ = response.Body.Close() }()
			var result struct{ Value json.RawMessage }
			if err = json.NewDecoder(response.Body).Decode(&result); err == nil && response.StatusCode >= 400 {
				err = fmt.Errorf("%s: %s", path, result.Value)
			}
			return result.Value, err
		}
	}
	answer, err := command("")(json.RawMessage(`{"capabilities":{"alwaysMatch":{"acceptInsecureCerts":true}}}`))
	check(t, err)
	var session struct{ SessionID string }
	check(t, json.Unmarshal(answer, &session))
	return driven{t, command("/" + session.SessionID + "/url"), command("/" + session.SessionID + "/execute/sync")}
}
