package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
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
	errUnpacksLarge = message.New("file.xlsx.too-large", message.Number("MB", maxUnpackedBytes>>20))
	errTooComplex   = message.New("file.xlsx.too-complex")
	errDamaged      = message.New("file.xlsx.damaged")
)

// checkWorkbook refuses a workbook that is past a limit, and notes its merged cells on the way.
func checkWorkbook(data []byte, m *merges) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	if err := checkIsWorkbook(archive); err != nil {
		return err
	}
	if len(archive.File) > maxParts {
		return errTooComplex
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
		if err := checkPart(part, &held, m); err != nil {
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
		return table.NotAPokedex(message.New("file.kind.xlsb"))
	case has("xl/"), has(`xl\`):
		return nil
	case has("word/"):
		return table.NotAPokedex(message.New("file.kind.word"))
	case has("content.xml"), has("Index/"):
		return table.NotAPokedex(message.New("file.kind.open-document"))
	}
	return table.NotAPokedex(message.New("file.kind.zip"))
}

func checkPart(part *zip.File, held *int, m *merges) error {
	content, err := part.Open()
	if err != nil {
		return errDamaged
	}
	defer func() { _ = content.Close() }()
	err = checkXML(content, held, func(element xml.StartElement) { m.note(part.Name, element) })
	// Pictures are not XML, a Power Query is in UTF-16, and excelize parses neither.
	isParsed := path.Ext(part.Name) == ".rels" || path.Ext(part.Name) == ".xml" && !strings.HasPrefix(part.Name, "customXml")
	if cause, _ := errors.AsType[message.Message](err); cause.Key == errDamaged.Key && !isParsed {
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
			return errTooComplex
		case errors.Is(err, io.EOF) && len(open) == 0:
			return nil
		case err != nil:
			return errDamaged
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
			return errTooComplex
		}
	}
}

// merges knows each sheet's merged cells. excelize could list them, but only by
// holding the whole sheet in memory.
type merges struct {
	idBySheet, partByID map[string]string
	rangesByPart        map[string][]string // such as "A2:A3"
}

func (m *merges) note(part string, element xml.StartElement) {
	attribute := func(name string) string {
		for _, a := range element.Attr {
			if a.Name.Local == name {
				return a.Value
			}
		}
		return ""
	}
	switch part, name := path.Base(part), element.Name.Local; {
	case name == "sheet" && part == "workbook.xml":
		m.idBySheet[attribute("name")] = attribute("id")
	case name == "Relationship" && part == "workbook.xml.rels":
		m.partByID[attribute("Id")] = path.Base(attribute("Target"))
	case name == "mergeCell":
		m.rangesByPart[part] = append(m.rangesByPart[part], attribute("ref"))
	}
}

// fill gives each row the value of a cell that is merged down into it.
func (m *merges) fill(t *table.Table, sheet string) error {
	for _, merge := range m.rangesByPart[m.partByID[m.idBySheet[sheet]]] {
		start, end, _ := strings.Cut(merge, ":")
		column, first, startErr := excelize.CellNameToCoordinates(start)
		_, last, endErr := excelize.CellNameToCoordinates(end)
		if startErr != nil || endErr != nil {
			continue // a lone cell
		}
		if err := t.FillDown(column-1, first, last); err != nil {
			return err
		}
	}
	return nil
}
