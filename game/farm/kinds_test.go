package farm

import "testing"

func TestEachWorkersRotaRepeatsWithItsPropertys(t *testing.T) {
	for _, rules := range WorkerKinds() {
		if days := rules.WorksOn.rules().rotaDays; days%(rules.WorkDays+rules.RestDays) != 0 {
			t.Errorf("a %s's does not repeat in %d days", rules.Kind, days)
		}
	}
}
