package table

import "github.com/tallgrass/tallgrass/internal/locale"

// Name is on its way out: use Label.
func (f Field) Name() string { return locale.Text(f.Label()) }

// Name is on its way out: use Label.
func (s Scale) Name() string { return locale.Text(s.Label()) }
