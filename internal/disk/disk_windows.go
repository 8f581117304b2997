package disk

import "golang.org/x/sys/windows"

// Usage returns the bytes that this user may still write to a folder's file system, and its size.
func Usage(folder string) (free, total int64, err error) {
	var available, all uint64
	err = windows.GetDiskFreeSpaceEx(windows.StringToUTF16Ptr(folder), &available, &all, nil)
	return int64(available), int64(all), err
}
