package play

// ShownHeader is ignored by the server.
const ShownHeader = "Tallgrass-Shown"

// Shown is ignored by the server.
func (Place) Shown(string) string { return "" }
