// Package game holds a game and its moves. It is pure: a [Game] and a [Move]
// give a new Game and events, or a refusal.Error, and all chance comes from
// generators that the [State] determines.
//
// Start with [New], ask [Game.Check] whether a move may be made, and make it
// with [Game.Play]. A program need not know the mode: [Game.Offers],
// [Game.BallsAtHand] and [Game.Chance] answer for either.
package game
