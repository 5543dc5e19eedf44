// Package e2e tests the whole program as a process, and in a browser.
package e2e
