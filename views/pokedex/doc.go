// Package pokedex is a game's Pokédex: the statistics, an entry, and the list by type.
package pokedex
