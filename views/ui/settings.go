package ui

import "context"

// Theme is a choice of colours. The empty one follows the device.
type Theme string

// The themes that override the device.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Settings change how every page looks, so they travel in the context.
type Settings struct {
	Theme   Theme
	Language string // the tag of the one that was chosen; empty to follow the browser
	Quick   bool   // skip the throw's playback
	KeysOff bool   // no single-key shortcuts
	Origin  string // such as "https://example.org", for addresses that leave the page
	Sprites bool   // the operator has pictures of their own
}

type settingsKey struct{}

// WithSettings returns the context to render with.
func WithSettings(ctx context.Context, settings Settings) context.Context {
	return context.WithValue(ctx, settingsKey{}, settings)
}

// SettingsOf returns what WithSettings was given.
func SettingsOf(ctx context.Context) Settings {
	settings, _ := ctx.Value(settingsKey{}).(Settings)
	return settings
}
