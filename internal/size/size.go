// Package size reads and writes numbers of bytes.
package size

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"
)

// Bytes is a size such as 20MB or 1.5GB. As in every limit of Tallgrass, a KB is 1,024 bytes.
type Bytes int64

var sizeUnit = regexp.MustCompile(`(?i)([kmgt])b?$`)

// UnmarshalText reads a size as it is typed.
func (b *Bytes) UnmarshalText(text []byte) error {
	bytes, err := humanize.ParseBytes(sizeUnit.ReplaceAllString(string(text), "${1}iB"))
	if err != nil || bytes > math.MaxInt64 {
		return fmt.Errorf("%q is not a size such as 512MB or 2GB", text)
	}
	*b = Bytes(bytes)
	return nil
}

func (b Bytes) String() string {
	return strings.Replace(humanize.IBytes(uint64(max(b, 0))), "iB", "B", 1)
}
