package app

import (
	"context"
	"errors"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/record"
)

// TakeTaps carries out a phone's commands, all or none, provided that the match
// is exactly as that phone last saw it. Either way it says how the match stands.
func (a *App) TakeTaps(ctx context.Context, matchID string, push queue.Push) (queue.Answer, error) {
	ctx = byMatch(ctx, matchID, Actor.MayFollow) // and each command is checked
	if len(push.Commands) == 0 {
		return Query(ctx, a, func(r Reader) (queue.Answer, error) { return answerPush(r, matchID, push) })
	}
	answer, err := Update(ctx, a, func(t *Tx) (queue.Answer, error) {
		taken, err := t.takeTaps(matchID, push)
		if err != nil {
			return queue.Answer{}, err
		}
		answer, err := answerPush(t, matchID, push)
		answer.Taken = append(answer.Taken, taken...) // a change of title makes no step
		return answer, err
	})
	if refusal, refused := errors.AsType[*queue.Refusal](err); refused {
		return queue.Answer{To: push.Digest, Refusal: refusal}, nil
	}
	return answer, err
}

func (t *Tx) takeTaps(matchID string, push queue.Push) (taken []string, _ error) {
	m, err := t.Match(matchID)
	if err != nil || queue.Digest(m) != push.Digest {
		return nil, err
	}
	for _, command := range push.Commands {
		if _, err := t.do(matchID, command); isRefusal(err) {
			return nil, &queue.Refusal{Tap: command.Tap, Reason: err.Error()}
		} else if err != nil {
			return nil, err
		}
		taken = append(taken, command.Tap)
	}
	return taken, nil
}

// isRefusal tells a fault in a command from one in the store, which may pass.
func isRefusal(err error) bool {
	return errors.As(err, new(record.Invalid)) || errors.As(err, new(record.Stale)) ||
		errors.As(err, new(match.Malformed)) || errors.As(err, new(*pinfall.Error))
}

func answerPush(r Reader, matchID string, push queue.Push) (queue.Answer, error) {
	answer := queue.Answer{To: push.Digest}
	m, err := r.Match(matchID)
	if err != nil || queue.Digest(m) == push.Digest {
		return answer, err
	}
	for version := m.Version; version > push.Version && push.Version > 0; version-- {
		step, err := OrNone(r.Step(matchID, version)) // format 1 kept none for what was undone
		if err != nil {
			return answer, err
		}
		if step.Tap != "" {
			answer.Taken = append(answer.Taken, step.Tap)
		}
	}
	answer.Confirmed, err = queue.Confirm(m, matchLog{r, matchID})
	return answer, err
}
