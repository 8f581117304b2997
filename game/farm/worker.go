package farm

// Worker is someone, or some animal, on one cell of a property.
type Worker struct {
	Kind WorkerKind `json:"kind"`
	At   Cell       `json:"at"`
	Age  int        `json:"age"` // days ended since the hiring
}

// Working reports whether the worker is in work today.
func (w Worker) Working() bool { return w.Kind.rules().worksAt(w.Age) }

// NextChange is the days until the worker starts or stops resting, and 0 for
// one that never rests.
func (w Worker) NextChange() int {
	rules := w.Kind.rules()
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
	lifespan := w.Kind.rules().Lifespan
	return lifespan + 1 - w.Age, lifespan > 0
}

func (r *WorkerRules) worksAt(age int) bool {
	return r.RestDays == 0 || age%(r.WorkDays+r.RestDays) < r.WorkDays
}

// diesAt reports whether a day begun at this age is the worker's last.
func (r *WorkerRules) diesAt(age int) bool { return r.Lifespan > 0 && age == r.Lifespan }

// AtWork counts the workers of a kind who will be in work so many days from now.
func (p Property) AtWork(kind WorkerKind, inDays int) int {
	rules := kind.rules()
	return count(p.Workers, func(w Worker) bool { return w.Kind == kind && rules.worksAt(w.Age+inDays) })
}
