package db

import (
	"crypto/rand"
	"strings"
	"unicode"
)

// Crockford's alphabet, which has no letter that looks like a digit.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// randomCode has five random bits in each character.
func randomCode(length int) string {
	code := make([]byte, length)
	rand.Read(code)
	for i, random := range code {
		code[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return string(code)
}

// plainCode forgives a typed code its case, spaces, dashes and look-alikes.
func plainCode(typed string) string {
	plain := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, typed)
	return strings.NewReplacer("o", "0", "i", "1", "l", "1").Replace(plain)
}
