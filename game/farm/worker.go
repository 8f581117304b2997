package farm

// Worker is someone, or some animal, on one cell of a property.
type Worker struct {
	Kind WorkerKind `json:"kind"`
	At   Cell       `json:"at"`
	Age  int        `json:"age"` // days ended since the hiring
}

// Working reports whether the worker is in work today.
func (w Worker) Working() bool { return w.workingIn(0) }

// NextChange is the days until the worker starts or stops resting, and 0 for
// one that never rests.
func (w Worker) NextChange() int {
	rules := w.Kind.Rules()
	cycle := rules.WorkDays + rules.RestDays
	switch {
	case rules.RestDays == 0:
		return 0
	case w.Working():
		return rules.WorkDays - w.Age%cycle
	}
	return cycle - w.Age%cycle
}

// DaysLeft is how many days the worker still works before it dies, today
// included. The second result is false for one that never dies.
func (w Worker) DaysLeft() (int, bool) {
	lifespan := w.Kind.Rules().Lifespan
	return lifespan + 1 - w.Age, lifespan > 0
}

func (w Worker) workingIn(days int) bool {
	rules := w.Kind.Rules()
	return (w.Age+days)%(rules.WorkDays+rules.RestDays) < rules.WorkDays
}

func (w Worker) diesIn(days int) bool {
	left, mortal := w.DaysLeft()
	return mortal && left == days+1
}
