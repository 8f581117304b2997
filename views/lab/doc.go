// Package lab is the Catch Lab.
package lab
