package main

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void returnLargeBlocks(void) { mallopt(M_MMAP_THRESHOLD, 1 << 20); }
#else
static void returnLargeBlocks(void) {}
#endif
*/
import "C"

// SQLite copies a large row twice to store it. By default glibc keeps such blocks once they
// are freed, for each thread, which adds about 80 MB that Go's memory limit does not see.
func init() { C.returnLargeBlocks() }
