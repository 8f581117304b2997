// Package dexfile reads Pokédex files as people really have them, and writes them.
//
// [Read] takes classic text, CSV, an Excel workbook, JSON or Pokémon Essentials'
// pokemon.txt, and tells them apart by their content. Its [Report] has the species,
// what each column became, and every warning and error. Where a guess was wrong,
// read the file again with [Options].
//
// [WriteCSV] and [WriteClassic] write files that Read takes back.
package dexfile
