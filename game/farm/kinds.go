package farm

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
)

// PropertyKind is a kind of property.
type PropertyKind string

// WorkerKind is a kind of worker.
type WorkerKind string

// The kinds of property.
const (
	Farmland   PropertyKind = "farmland"
	Cattlefarm PropertyKind = "cattlefarm"
)

// The kinds of worker.
const (
	Employee WorkerKind = "employee"
	Farmer   WorkerKind = "farmer"
	Feeder   WorkerKind = "feeder"
	Cow      WorkerKind = "cow"
)

// MaxLevel is where upgrades stop. They double in price because at a constant
// one, money grows fivefold a day.
const MaxLevel = 12

// PropertyRules is what all properties of one kind share.
type PropertyRules struct {
	Kind         PropertyKind
	Sign         string
	Price        Money
	Size         int // cells along a side
	Places       int // at level 1; each level adds one
	MaxPlaces    int
	FirstUpgrade Money
	Pays         message.Message // the formula of its daily reward

	rotaDays int // after which its workers' pattern of work and rest repeats
	reward   func(p Property, inDays int) Range
}

// WorkerRules is what all workers of one kind share.
type WorkerRules struct {
	Kind     WorkerKind
	Sign     string
	WorksOn  PropertyKind
	Price    Money
	Salary   Money
	WorkDays int
	RestDays int
	Lifespan int // it dies once it has worked more days than this; 0 for never
}

// The factors of the rewards, for the sums and the help alike.
const (
	fieldPerEmployee = 2
	fieldPerFarmer   = 6
	fieldPerLevel    = 3
	cattlePerPair    = 10
)

var propertyTable = []PropertyRules{
	{
		Kind: Farmland, Sign: "R", Price: 50, Size: 5, Places: 3, MaxPlaces: 9, FirstUpgrade: 10, rotaDays: 4,
		Pays: message.New("farm.farmland-pays",
			message.Number("Employee", fieldPerEmployee), message.Number("Farmer", fieldPerFarmer), message.Number("Level", fieldPerLevel)),
		reward: func(p Property, inDays int) Range {
			work := fieldPerEmployee*p.AtWork(Employee, inDays) + fieldPerFarmer*p.AtWork(Farmer, inDays)
			return Range{Max: Money(work + fieldPerLevel*p.Level - 1)}
		},
	},
	{
		Kind: Cattlefarm, Sign: "C", Price: 80, Size: 6, Places: 6, MaxPlaces: 16, FirstUpgrade: 16, rotaDays: 7,
		Pays: message.New("farm.cattlefarm-pays", message.Money("Pair", cattlePerPair)),
		reward: func(p Property, inDays int) Range {
			amount := Money(min(p.AtWork(Cow, inDays), p.AtWork(Feeder, inDays)) * p.Level * cattlePerPair)
			return Range{Min: amount, Max: amount}
		},
	},
}

var workerTable = []WorkerRules{
	{Kind: Employee, Sign: "e", WorksOn: Farmland, Price: 5, Salary: 1, WorkDays: 1, RestDays: 1},
	{Kind: Farmer, Sign: "r", WorksOn: Farmland, Price: 10, Salary: 2, WorkDays: 3, RestDays: 1},
	{Kind: Feeder, Sign: "d", WorksOn: Cattlefarm, Price: 20, Salary: 5, WorkDays: 6, RestDays: 1},
	{Kind: Cow, Sign: "c", WorksOn: Cattlefarm, Price: 15, WorkDays: 1, Lifespan: 7},
}

// PropertyKinds lists the rules of every kind of property.
func PropertyKinds() []PropertyRules { return slices.Clone(propertyTable) }

// WorkerKinds lists the rules of every kind of worker.
func WorkerKinds() []WorkerRules { return slices.Clone(workerTable) }

// Rules returns the kind's rules; an unknown kind's have no Kind.
func (k PropertyKind) Rules() PropertyRules { return *k.rules() }

// Rules returns the kind's rules; an unknown kind's have no Kind.
func (k WorkerKind) Rules() WorkerRules { return *k.rules() }

// Count is so many workers of the kind, as in "a Cow" or "3 Cows".
func (k WorkerKind) Count(n int) message.Message {
	return message.New("worker."+message.Key(k), message.Count(n))
}

// rules points into the table: a forecast asks too often to copy a row each time.
func (k PropertyKind) rules() *PropertyRules {
	for i := range propertyTable {
		if propertyTable[i].Kind == k {
			return &propertyTable[i]
		}
	}
	return &PropertyRules{}
}

func (k WorkerKind) rules() *WorkerRules {
	for i := range workerTable {
		if workerTable[i].Kind == k {
			return &workerTable[i]
		}
	}
	return &WorkerRules{}
}

// Takes lists the kinds of worker that the property can hire.
func (k PropertyKind) Takes() []WorkerRules {
	return slices.DeleteFunc(WorkerKinds(), func(w WorkerRules) bool { return w.WorksOn != k })
}

// HasLivestock reports whether the property takes workers that die.
func (k PropertyKind) HasLivestock() bool {
	return slices.ContainsFunc(workerTable, func(w WorkerRules) bool { return w.WorksOn == k && w.Lifespan > 0 })
}

// Name is the kind as players see it.
func (k PropertyKind) Name() message.Message { return message.New("property." + message.Key(k)) }

// Name is the kind as players see it.
func (k WorkerKind) Name() message.Message { return message.New("worker-name." + message.Key(k)) }
