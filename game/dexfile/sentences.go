package dexfile

// Sentences writes each problem out. The result is never nil.
func Sentences(problems []Problem) []string {
	texts := make([]string, len(problems))
	for i, problem := range problems {
		texts[i] = problem.String()
	}
	return texts
}
