package game

// Action is the kind of a move.
type Action string

// The actions, each with the fields of Move that it reads.
const (
	Hunt       Action = "hunt"       // Habitat, Bait
	Throw      Action = "throw"      // Ball, BuyIfOut
	Weaken     Action = "weaken"     //
	Lull       Action = "lull"       //
	Leave      Action = "leave"      //
	Quit       Action = "quit"       //
	Buy        Action = "buy"        // Ball, Quantity
	Build      Action = "build"      // Property, At
	Hire       Action = "hire"       // Worker, At, Quantity
	Upgrade    Action = "upgrade"    // At
	Dismiss    Action = "dismiss"    // At
	Demolish   Action = "demolish"   // At
	SetHelper  Action = "helper"     // At, Entry
	Restock    Action = "restock"    // At, On
	EndDay     Action = "end-day"    //
	SkipAhead  Action = "skip-ahead" //
	Bankrupt   Action = "bankrupt"   //
	Evolve     Action = "evolve"     // At, Entry
	Claim      Action = "claim"      // Request
	ChoosePerk Action = "perk"       // Perk
	Trail      Action = "trail"      // Entry
)

// actionRule is how one action works, in every mode that offers it. Only check
// can refuse, so a move that passes it is made.
type actionRule struct {
	check    func(Game, Move) error
	question func(Game, Move) string // "" or nil when there is nothing to ask
	apply    func(*draft, Move)
}

var actionRules = map[Action]actionRule{
	Hunt:       {checkHunt, nil, (*draft).hunt},
	Throw:      {checkThrow, askThrow, (*draft).throw},
	Quit:       {always, askQuit, (*draft).quit},
	Weaken:     {checkWeaken, nil, (*draft).weaken},
	Lull:       {checkLull, nil, (*draft).lull},
	Leave:      {checkMeeting, nil, (*draft).leave},
	Buy:        {checkBuy, nil, (*draft).buy},
	Build:      farmRule(EventBuilt, build, nil),
	Hire:       farmRule(EventHired, hire, nil),
	Upgrade:    farmRule(EventUpgraded, upgrade, nil),
	Dismiss:    farmRule(EventDismissed, dismiss, nil),
	Demolish:   farmRule(EventDemolished, demolish, askDemolish),
	SetHelper:  farmRule(EventHelperSet, setHelper, nil),
	Restock:    farmRule(EventRestockSet, restock, nil),
	EndDay:     {always, askEndDay, (*draft).endDay},
	SkipAhead:  {always, askEndDay, (*draft).skipAhead},
	Bankrupt:   {always, askBankrupt, (*draft).declareBankruptcy},
	Evolve:     {checkEvolve, nil, (*draft).evolve},
	Claim:      {checkClaim, nil, (*draft).claim},
	ChoosePerk: {checkChoosePerk, nil, (*draft).choosePerk},
	Trail:      {checkTrail, nil, (*draft).trail},
}

func always(Game, Move) error { return nil }

func askQuit(Game, Move) string {
	return "Quit this game? It ends for good, with the final statistics. To take a break, just close the page: every move is saved."
}

func (d *draft) quit(Move) {
	d.Meeting, d.Over = nil, true
	d.record(Event{Kind: EventQuit})
}
