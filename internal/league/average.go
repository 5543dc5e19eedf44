package league

// A Rating is the average and handicap that a bowler carries, with where they came from.
type Rating struct {
	Basis       Basis
	Games, Pins int // behind the average, or so far while an entering one holds
	Average     int
	Base        int
	Handicap    int
}

// A Basis is where an average comes from.
type Basis uint8

// The bases of an average.
const (
	Unrated      Basis = iota // no entering average, and no game yet
	FromEntering              // too few games to replace it
	FromSeason                // pins over games
	FromNight                 // a newcomer's, from the games that it is used for
	FromVacancy
)

// Known reports whether there is an average.
func (r Rating) Known() bool { return r.Basis != Unrated }

// rate returns what a bowler with some games behind them carries into their next night.
func (r *Rules) rate(b *Bowler, games, pins int) Rating {
	rating := Rating{Games: games, Pins: pins, Base: r.Handicap.Base}
	switch {
	case b.Entering != nil && games < max(r.EnteringGames, 1):
		rating.Basis, rating.Average = FromEntering, *b.Entering
	case games > 0:
		rating.Basis, rating.Average = FromSeason, pins/games
	default:
		return Rating{}
	}
	if b.Base != nil {
		rating.Base = *b.Base
	}
	rating.Handicap = r.Handicap.For(rating.Average, rating.Base)
	return rating
}

// rateNewcomer rates a bowler who has no average by their games in a lineup.
// One who bowled none of them counts as a vacancy.
func (r *Rules) rateNewcomer(b *Bowler, lineup []Entry) Rating {
	var games, pins int
	for _, entry := range lineup {
		for _, score := range entry.Games {
			if entry.Bowler == b.Name && score.Kind == Bowled {
				games, pins = games+1, pins+score.Pins
			}
		}
	}
	if games == 0 {
		return r.VacancyRating()
	}
	rating := r.rate(b, games, pins)
	rating.Basis = FromNight
	return rating
}

// VacancyRating returns the average and handicap of a position that nobody holds.
func (r *Rules) VacancyRating() Rating {
	base := r.Handicap.Base
	return Rating{Basis: FromVacancy, Average: r.Vacancy, Base: base, Handicap: r.Handicap.For(r.Vacancy, base)}
}
