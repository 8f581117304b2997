// Package review is a Safari's figures, and its throws judged one by one.
package review
