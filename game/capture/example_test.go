package capture_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func Example() {
	odds, err := capture.Attempt{MaxHP: 100, HP: 50, Rate: 45, Ball: capture.Great, Status: capture.Burned, Criticals: true}.Odds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Catch())
	dice := rand.New(rand.NewPCG(1, 2))
	for outcome := capture.NoShake; !outcome.Catches(); {
		outcome = odds.Throw(dice)
		fmt.Printf("%s [%s]\n", outcome, locale.English.Text(message.Join(outcome.Sounds()...)))
	}
	// Output:
	// 39.78%
	// no-shake []
	// no-shake []
	// one-shake [*shake*]
	// caught [*shake* *shake* *shake* Click!]
}
