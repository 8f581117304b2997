package farm

import "github.com/tallgrass/tallgrass/internal/locale"

func init() {
	for i := range propertyTable {
		propertyTable[i].Formula = locale.Text(propertyTable[i].Pays)
	}
}
