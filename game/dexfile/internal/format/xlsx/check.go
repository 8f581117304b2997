package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// A few megabytes of XML can become gigabytes of excelize's structs, so the
// parts are measured before it sees them.
const (
	maxUnpackedBytes = 32 << 20
	maxSheets        = 50
	maxParts         = 2_000
	maxXMLDepth      = 32
	maxItemBytes     = 128 << 10 // one row, one shared string or one tag
	maxHeldElements  = 350_000   // outside rows, which alone are streamed
)

var (
	errUnpacksLarge      = fmt.Errorf("the workbook unpacks to more than %d MB; save its Pokédex as CSV", maxUnpackedBytes>>20)
	errIntricateWorkbook = errors.New("the workbook has too much in it besides a table; save its Pokédex as CSV")
)

// checkWorkbook shows the outline every element on the way.
func checkWorkbook(data []byte, o *outline) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamagedWorkbook
	}
	if err := checkIsWorkbook(archive); err != nil {
		return err
	}
	if len(archive.File) > maxParts {
		return errIntricateWorkbook
	}
	var unpacked uint64
	for _, part := range archive.File {
		// archive/zip fails a part that outgrows its stated size.
		if unpacked += min(part.UncompressedSize64, maxUnpackedBytes+1); unpacked > maxUnpackedBytes {
			return errUnpacksLarge
		}
	}
	held := 0
	for _, part := range archive.File {
		if err := checkPart(part, &held, o); err != nil {
			return err
		}
	}
	return nil
}

func checkIsWorkbook(archive *zip.Reader) error {
	has := func(prefix string) bool {
		return slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasPrefix(part.Name, prefix) })
	}
	switch {
	case has("xl/workbook.bin"):
		return problem.NotAPokedex("a binary Excel workbook (save it as .xlsx or CSV)")
	case has("xl/"), has(`xl\`):
		return nil
	case has("word/"):
		return problem.NotAPokedex("a Word document")
	case has("content.xml"), has("Index/"):
		return problem.NotAPokedex("an OpenDocument or Numbers file (save it as .xlsx or CSV)")
	}
	return problem.NotAPokedex("a zip archive (unpack it first)")
}

func checkPart(part *zip.File, held *int, o *outline) error {
	content, err := part.Open()
	if err != nil {
		return errDamagedWorkbook
	}
	defer func() { _ = content.Close() }()
	err = checkXML(content, held, func(element xml.StartElement) { o.note(part.Name, element) })
	// Pictures are not XML, a Power Query is in UTF-16, and excelize parses neither.
	isParsed := path.Ext(part.Name) == ".rels" || path.Ext(part.Name) == ".xml" && !strings.HasPrefix(part.Name, "customXml")
	if errors.Is(err, errDamagedWorkbook) && !isParsed {
		return nil
	}
	return err
}

func checkXML(content io.Reader, held *int, note func(xml.StartElement)) error {
	item := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(item)
	var open []string
	values := 0
	for {
		inRow := len(open) > 2 && open[0] == "worksheet" && open[2] == "row"
		if inSharedString := len(open) > 1 && open[1] == "si"; !inRow && !inSharedString {
			item.N, values = maxItemBytes, 0
		}
		token, err := decoder.RawToken()
		switch {
		case err != nil && item.N == 0:
			return errIntricateWorkbook
		case errors.Is(err, io.EOF) && len(open) == 0:
			return nil
		case err != nil:
			return errDamagedWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			if !inRow {
				*held++
				note(token)
			} else if token.Name.Local == "v" {
				values++
			}
		case xml.EndElement:
			open = open[:max(len(open)-1, 0)]
		}
		if values > table.MaxColumns {
			return table.ErrTooManyColumns
		}
		if len(open) > maxXMLDepth || *held > maxHeldElements {
			return errIntricateWorkbook
		}
	}
}
