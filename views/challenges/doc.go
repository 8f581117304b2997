// Package challenges is the pages of a challenge or a Daily: its invitation, its
// board, and what its host can do.
package challenges
