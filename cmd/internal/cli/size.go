package cli

import (
	"fmt"
	"math"
	"regexp"

	"github.com/dustin/go-humanize"
)

// Size is a flag's number of bytes, such as 20MB or 1.5GB. As in every limit of Tallgrass, a KB is 1,024 bytes.
type Size int64

var sizeUnit = regexp.MustCompile(`(?i)([kmgt])b?$`)

// UnmarshalText reads a size as it is typed.
func (s *Size) UnmarshalText(text []byte) error {
	bytes, err := humanize.ParseBytes(sizeUnit.ReplaceAllString(string(text), "${1}iB"))
	if err != nil || bytes > math.MaxInt64 {
		return fmt.Errorf("%q is not a size such as 512MB or 2GB", text)
	}
	*s = Size(bytes)
	return nil
}
