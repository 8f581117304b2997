// Package dexes is the pages for a player's own Pokédexes.
package dexes
