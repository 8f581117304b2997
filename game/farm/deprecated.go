package farm

import "github.com/tallgrass/tallgrass/internal/locale"

// String is on its way out: word Message.
func (r Range) String() string { return locale.Text(r.Message()) }

// String is on its way out: word Label.
func (p Property) String() string { return locale.Text(p.Label()) }

func init() {
	for i := range propertyTable {
		propertyTable[i].Formula = locale.Text(propertyTable[i].Pays)
	}
}
