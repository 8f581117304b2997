package farm_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/tallgrass/tallgrass/game/farm"
)

func ExampleFarm_EndDay() {
	corner := farm.Cell{X: 2, Y: 3}
	f, err := farm.New().Build(farm.Cattlefarm, corner)
	for _, kind := range []farm.WorkerKind{farm.Feeder, farm.Cow} {
		if err == nil {
			f, err = f.Hire(kind, corner, 2)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("before:", f.Money)

	f, ledger := f.EndDay(rand.New(rand.NewPCG(1, 2)))
	fmt.Println("income:", ledger.Income(), "salaries:", ledger.Salaries)
	fmt.Println("after:", f.Money)
	// Output:
	// before: $50
	// income: $20 salaries: $10
	// after: $60
}
