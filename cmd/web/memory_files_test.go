package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"mime/multipart"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

// The files of BenchmarkMemory. Each seed gives another, so that the server can share nothing between them.

// posting is a form with a file.
type posting struct{ contentType, body string }

func postingOf(tb testing.TB, name, content string) posting {
	var body strings.Builder
	form := multipart.NewWriter(&body)
	must(must(form.CreateFormFile("file", name))(tb).Write([]byte(content)))(tb)
	check(tb, form.Close())
	return posting{form.FormDataContentType(), body.String()}
}

func kana(dice *rand.Rand, length int) string {
	letters := make([]rune, length)
	for i := range letters {
		letters[i] = 'ァ' + rune(dice.IntN(80))
	}
	return string(letters)
}

func diceOf(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// japaneseCSV has rows of about 20 bytes and three for each letter.
func japaneseCSV(seed, rows, letters int) string {
	dice, file := diceOf(seed), strings.Builder{}
	file.WriteString("Number,Name,Type,Catch %,Description\n")
	for i := range rows {
		name := min(letters, dex.MaxNameLength)
		fmt.Fprintf(&file, "%d,%s,Grass,%d,%s\n", i+1, kana(dice, name), 1+dice.IntN(99), kana(dice, letters-name))
	}
	return file.String()
}

func csvOf16MB(seed int) string { return japaneseCSV(seed, dex.MaxEntries, 105) }

// japaneseSpecies have the longest names, forms and types that there can be.
func japaneseSpecies(seed int) []dex.Species {
	dice, species := diceOf(seed), make([]dex.Species, dex.MaxEntries)
	types := []string{kana(dice, dex.MaxNameLength), kana(dice, 40)}
	for i := range species {
		species[i] = dex.Species{
			Number: i + 1, Name: kana(dice, dex.MaxNameLength), Form: kana(dice, dex.MaxNameLength), Types: types, CatchPercent: 40, CaptureRate: 102,
		}
	}
	return species
}

func jsonOf16MB(tb testing.TB, seed int) string {
	species := japaneseSpecies(seed)
	for i := range species {
		species[i].Form, species[i].Types = "", []string{"Grass"}
	}
	return string(must(json.Marshal(species))(tb))
}

func savedGameOf(tb testing.TB, species []dex.Species, pictures picture.Set) string {
	g := must(game.New(game.Setup{Trainer: "Red", Mode: game.Safari, Seed: "1", Dex: must(dex.New(species))(tb)}))(tb)
	var file strings.Builder
	check(tb, savefile.File{Game: g, DexName: "Large", Pictures: pictures}.Write(&file, locale.English.Text))
	return file.String()
}

// illustratedGame is near the limit of an import.
func illustratedGame(tb testing.TB, seed int) string {
	species, pictures := japaneseSpecies(seed), picture.Set{}
	for i := range picture.MaxPerDex {
		file := []byte(noisyPicture(seed*picture.MaxPerDex + i))
		species[i].Picture = dex.PictureIDOf(file)
		pictures[species[i].Picture] = file
	}
	return savedGameOf(tb, species, pictures)
}

// noisyPicture is as large when stored as a picture can be.
func noisyPicture(seed int) string {
	dice, img := diceOf(seed), image.NewNRGBA(image.Rect(0, 0, 100, 100))
	for i := range img.Pix {
		if img.Pix[i] = 255; i%4 < 3 {
			img.Pix[i] = uint8(dice.Uint32())
		}
	}
	return picturetest.PNG(img)
}

func zipOfPictures(seed, count int, pictureOf func(seed int) string) string {
	files := picturetest.Files{"dex.csv": japaneseCSV(seed, count, 8)}
	for i := range count {
		files[fmt.Sprint(i+1, ".png")] = pictureOf(seed*count + i)
	}
	return files.Zip()
}

func photo() *image.NRGBA {
	small := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 16 * 16 {
		small.SetNRGBA(i%16, i/16, color.NRGBA{uint8(i), uint8(7 * i), 90, 255})
	}
	return imaging.Resize(small, 8_192, 6_144, imaging.NearestNeighbor)
}

// photoOnItsSide must be turned.
func photoOnItsSide(tb testing.TB) string {
	var file bytes.Buffer
	check(tb, jpeg.Encode(&file, photo(), nil))
	const turn = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return "\xff\xd8\xff\xe1\x00" + string(rune(len(turn)+2)) + turn + file.String()[2:]
}

// largeWorkbook unpacks to nearly the 32 MB that one may.
func largeWorkbook(tb testing.TB, seed int) string {
	dice, book := diceOf(seed), excelize.NewFile()
	check(tb, book.SetSheetRow("Sheet1", "A1", &[]string{"Number", "Name", "Type", "Catch %", "Description"}))
	for i := range dex.MaxEntries {
		row := []any{i + 1, kana(dice, 60), "Grass", 40, kana(dice, 60)}
		check(tb, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &row))
	}
	return must(book.WriteToBuffer())(tb).String()
}
