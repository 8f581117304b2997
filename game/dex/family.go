package dex

// kin is an entry's place in its family.
type kin struct {
	founder, stage       int32
	stages               int32 // of the whole family; kept by the founder only
	laterStart, laterEnd int32 // in Dex.later
}

// IsLegend reports whether the species is a legend.
func (s Species) IsLegend() bool { return s.Legend != nil && *s.Legend }

// HasFamilies reports whether any entry evolves.
func (d *Dex) HasFamilies() bool { return len(d.later) > 0 }

// HasLegends reports whether any entry is a legend.
func (d *Dex) HasLegends() bool { return d.In(Anywhere).Ordinary().Len() < d.Len() }

// EarlierStage returns the entry that this one evolves from, if there is one.
func (d *Dex) EarlierStage(entry int) (earlier int, found bool) {
	from := int(d.records.rows[entry].evolvesFrom)
	return max(from, 0) - 1, from > 0
}

// LaterStages lists the entries that this one evolves straight into, in Pokédex
// order. The result is shared and must not be changed.
func (d *Dex) LaterStages(entry int) []int {
	k := d.kin[entry]
	if k.laterStart == k.laterEnd {
		return nil
	}
	return d.later[k.laterStart:k.laterEnd:k.laterEnd]
}

// FirstStage returns the entry that this one's family starts from, which may be itself.
func (d *Dex) FirstStage(entry int) int { return int(d.kin[entry].founder) }

// Stage says that the entry is the nth stage, counted from 1, of so many in its
// family's longest line.
func (d *Dex) Stage(entry int) (nth, of int) {
	k := d.kin[entry]
	return int(k.stage), int(d.kin[k.founder].stages)
}

// Family lists the entry and all its relatives, stage by stage.
func (d *Dex) Family(entry int) []int { return d.descendants(d.FirstStage(entry)) }

func (d *Dex) descendants(founder int) []int {
	family := []int{founder}
	for i := 0; i < len(family); i++ {
		family = append(family, d.LaterStages(family[i])...)
	}
	return family
}

// traceKin needs records whose earlier stages exist and form no loop.
func (d *Dex) traceKin() {
	d.kin = make([]kin, d.Len())
	later := make([][]int, d.Len())
	for entry := range d.Len() {
		if earlier, found := d.EarlierStage(entry); found {
			later[earlier] = append(later[earlier], entry)
		}
	}
	for entry := range d.Len() {
		d.kin[entry].laterStart = int32(len(d.later))
		d.later = append(d.later, later[entry]...)
		d.kin[entry].laterEnd = int32(len(d.later))
	}
	for founder := range d.Len() {
		if _, found := d.EarlierStage(founder); found {
			continue
		}
		for _, entry := range d.descendants(founder) {
			k := &d.kin[entry]
			k.founder, k.stage = int32(founder), 1
			if earlier, found := d.EarlierStage(entry); found {
				k.stage += d.kin[earlier].stage
			}
			d.kin[founder].stages = k.stage
		}
	}
}
