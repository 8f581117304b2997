package request

import "github.com/tallgrass/tallgrass/internal/locale"

// String is on its way out: word Message.
func (p Pay) String() string { return locale.Text(p.Message()) }

// String is on its way out: word Message.
func (r Request) String() string { return locale.Text(r.Message()) }
