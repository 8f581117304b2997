// Package site is the start page, the help and the settings.
package site
