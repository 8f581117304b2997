// Package ui is what every page is made of: the frame, small parts, pictures and formats.
package ui
