package record

// Handicap returns a percentage of the pins that an average lacks, with the fraction
// dropped. It keeps to integers, since 70% of 90 is 63 and floating point says 62.
func Handicap(percent, lack int) int { return lack * percent / 100 }
