// Package browsertest plays the site in a real Chromium. It holds only tests.
//
// They look for the browser in TALLGRASS_CHROME and then on PATH, where they prefer
// chromium-headless-shell. The accessibility test also needs "npm ci --prefix .ci".
// A test that lacks what it needs skips, or fails if CI is "true".
//
// To remake the pictures in docs/screenshots:
//
//	go test ./handlers/browsertest -run TestScreenshots -screenshots
package browsertest
