package main

import (
	"bytes"
	"math"
	"os"
	"testing"
)

func TestTheLibraryHasTheFiguresThatTheCountsGive(t *testing.T) {
	shots, err := readCounts(countsFile)
	if err != nil {
		t.Fatal(err)
	}
	want, err := source(shots)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("../../chances_fitted.go"); !bytes.Equal(got, want) {
		t.Error("chances_fitted.go is out of date: run go generate in the root")
	}
}

func TestFitFindsTheLinesThatMadeTheCounts(t *testing.T) {
	made := []line{{1, -0.8}, {-0.5, 0.1}, {0, 0.9}}
	var bands []band
	for _, skill := range []float64{-1, 0, 1} {
		b := band{skill: skill}
		for count := range made {
			b.counts = append(b.counts, 10_000*share(made, count, skill))
		}
		bands = append(bands, b)
	}
	found := fit(bands)
	for count := range made {
		if got, want := share(found, count, 2), share(made, count, 2); math.Abs(got-want) > 0.002 {
			t.Errorf("beyond the bands, %d falls %.4f of the time, want %.4f", count, got, want)
		}
	}
}
