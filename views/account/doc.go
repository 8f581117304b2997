// Package account is where a player keeps, moves and deletes their saves.
package account
