package ui

import (
	"context"
	"net/url"
)

// Theme is a choice of colours. The empty one follows the device.
type Theme string

// The themes that override the device.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Layout is what surrounds any page, so it travels in the context.
type Layout struct {
	// The browser's settings.
	Theme    Theme
	Language string // the tag of the one that was chosen; empty to follow the browser
	Quick    bool   // skip the throw's playback
	KeysOff  bool   // no single-key shortcuts

	Origin  string // such as "https://example.org", for addresses that leave the page
	Sprites bool   // the operator has pictures of their own

	// For a page outside a game.
	Done        string // what the last request did
	WayBack     string // the address that the player stepped aside from
	RecoveryTip bool
	Description string // for a page whose link is passed around
}

type layoutKey struct{}

// WithLayout returns the context to render with.
func WithLayout(ctx context.Context, layout *Layout) context.Context {
	return context.WithValue(ctx, layoutKey{}, layout)
}

// LayoutOf returns what WithLayout was given, or else the defaults.
func LayoutOf(ctx context.Context) *Layout {
	if layout, ok := ctx.Value(layoutKey{}).(*Layout); ok {
		return layout
	}
	return &Layout{}
}

// Detour links to the help or the settings, and passes the way back on.
func Detour(ctx context.Context, path string) string {
	if back := LayoutOf(ctx).WayBack; back != "" {
		return path + "?back=" + url.QueryEscape(back)
	}
	return path
}
