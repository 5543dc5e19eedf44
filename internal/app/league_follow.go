package app

type leagueFollower = noLeagues
