package size

import "testing"

func TestSizesAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]Bytes{"0": 0, "900": 900, "20MB": 20 << 20, "512m": 512 << 20, "8 gb": 8 << 30, "1.5GB": 3 << 29, "2GiB": 2 << 30, "4KB": 4096} {
		var got Bytes
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q is %d (%v), want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "MB", "-1MB", "plenty", "12 parsecs", "15EiB"} {
		if new(Bytes).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was taken for a size", text)
		}
	}
}

func TestSizesAreWrittenInTheSameUnits(t *testing.T) {
	for bytes, want := range map[Bytes]string{900: "900 B", 20 << 20: "20 MB", 3 << 29: "1.5 GB"} {
		if got := bytes.String(); got != want {
			t.Errorf("%d is %q, want %q", bytes, got, want)
		}
	}
}
