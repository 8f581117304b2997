// Package art draws the game's pictures as standalone SVG: a creature for any
// entry, and the fixed pictures of balls, habitats, skies, the farm and the tabs.
//
// The pictures use presentation attributes only and refer to nothing outside
// themselves, so they can be served under the strictest content policy.
//
// The package is the app's own plumbing and offers no API.
package art
