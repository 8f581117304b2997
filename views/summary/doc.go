// Package summary is how a game stands or ended.
package summary
