// Package review is the figures of any mode's result, and a Safari's throws judged one by one.
package review
