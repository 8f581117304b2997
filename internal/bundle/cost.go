package bundle

import (
	"github.com/tallgrass/tallgrass/internal/memory"
)

// Cost is the memory that a zip takes, apart from its pictures.
type Cost struct {
	Reading int64 // while its Pokédex file is found and read
	Kept    int64 // from its opening until it is stored
}

// Cost is itself a light job: it looks into small files, and expects the worst of large ones.
func (b *Bundle) Cost() Cost {
	const lookedInto, perFile = 1 << 20, 4 << 10
	var reading int64
	for _, m := range b.likelyTables() {
		cost := int64(memory.ForAnyDexFile)
		if content, err := m.read(lookedInto); err == nil {
			cost = memory.ForDexContent(content)
		}
		reading = max(reading, cost)
	}
	return Cost{Reading: reading, Kept: reading/3 + int64(b.files*perFile)}
}
