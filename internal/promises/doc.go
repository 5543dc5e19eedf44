// Package promises tests that programs written against a release, and what
// users stored with it, keep working.
package promises
