// Package farm is the farm page: the map, the panel and the end of the day.
package farm
