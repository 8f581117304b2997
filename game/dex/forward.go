package dex

import (
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// ValidateText is on its way out: use ValidateName or ValidateType.
func ValidateText(_, text string) error {
	if err := ValidateName(text); err != nil {
		return message.Verbatim(locale.Error(err))
	}
	return nil
}
