// Package play is the frame around a game's pages, the forms of its moves, and the hunt.
package play
