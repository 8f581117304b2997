// Package trainer is the trainer's card: the collection, the records and the Daily's calendar.
package trainer
