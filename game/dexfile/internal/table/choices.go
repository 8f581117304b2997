package table

// Choices are the user's corrections to how a file becomes a table. dexfile.Options documents them.
type Choices struct {
	Encoding, Sheet string
	Header          HeaderChoice
}

// HeaderChoice says whether the first row is a header. Empty leaves it to the reader.
type HeaderChoice string

// The two answers.
const (
	WithHeader    HeaderChoice = "yes"
	WithoutHeader HeaderChoice = "no"
)
