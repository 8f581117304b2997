// Package views is the pages, as templ components with typed arguments, in a
// package for each feature. They are the app's own and offer no API.
package views
