package inbox

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/record"
)

// pocketsBowlers holds who each of a pocket's bowlers is on the server, by the pocket's id.
const pocketsBowlers = app.Documents[[]known]("pocket's bowlers")

type known struct {
	Phone    int64         `json:"phone"`
	Server   record.Bowler `json:"server"`
	Names    []string      `json:"names"` // that the phone has had for them, the latest last
	Revision int64         `json:"revision"`
}

// meet returns the server's ids for a message's bowlers, by name, and takes their new names.
func meet(t *app.Tx, message *outbox.Message) (map[string]int64, error) {
	all, err := pocketsBowlers.GetOrNone(t, message.Pocket)
	if err != nil || len(message.Bowlers) == 0 {
		return nil, err
	}
	ids := map[string]int64{}
	for _, b := range message.Bowlers {
		i := slices.IndexFunc(all, func(k known) bool { return k.Phone == b.ID })
		if i < 0 {
			first, err := firstMeeting(t, b, all)
			if err != nil {
				return nil, record.InField("bowlers", err)
			}
			i, all = len(all), append(all, first)
		}
		if err := all[i].hear(t, b.Name, message.Revision); err != nil {
			return nil, record.InField("bowlers", err)
		}
		ids[b.Name] = all[i].Server.ID
	}
	return ids, pocketsBowlers.Put(t, message.Pocket, all)
}

// firstMeeting goes by the name that the server may know. One that another of the phone's bowlers gave up is someone else's.
func firstMeeting(t *app.Tx, b outbox.Bowler, others []known) (k known, err error) {
	name := cmp.Or(b.Was, b.Name)
	k = known{Phone: b.ID, Names: []string{name}}
	if k.Server, err = t.Identify(record.Bowler{Name: name, Member: b.Member}); err != nil {
		return known{}, err
	}
	gaveUp := func(other known) bool {
		return other.Server.ID == k.Server.ID && slices.Contains(other.Names[:len(other.Names)-1], name)
	}
	if slices.ContainsFunc(others, gaveUp) {
		k.Server, err = t.SomeoneElse(name)
	}
	return k, err
}

// hear follows a merge on the server, and a new name on the phone. A name that is another's on the server stays theirs.
func (k *known) hear(t *app.Tx, name string, revision int64) (err error) {
	if k.Server, err = t.Identify(k.Server); err != nil || revision < k.Revision {
		return err
	}
	if k.Revision = revision; name == k.Names[len(k.Names)-1] {
		return nil
	}
	k.Names = append(k.Names, name)
	if err := t.Rename(k.Server.ID, name); !errors.As(err, new(record.Invalid)) {
		return err
	}
	return nil
}
