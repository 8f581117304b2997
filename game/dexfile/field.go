package dexfile

import "github.com/tallgrass/tallgrass/game/dexfile/internal/field"

// Field is what a column can become.
type Field string

// The fields that have a name in code. [Fields] lists them all.
const (
	FieldNumber      Field = "number"
	FieldName        Field = "name"
	FieldForm        Field = "form"
	FieldType1       Field = "type1"
	FieldType2       Field = "type2"
	FieldCatch       Field = "catch"        // read on the file's Scale
	FieldCaptureRate Field = "capture_rate" // always 0 to 255, for files that give both rates
	FieldBaseHP      Field = "base_hp"
	FieldColor       Field = "color"
	FieldShape       Field = "shape"
	FieldEvolvesFrom Field = "evolves_from"
	FieldEvolvesInto Field = "evolves_into"
	FieldLegend      Field = "legend"
	FieldHabitat     Field = "habitat"
	FieldDescription Field = "description"
	FieldImage       Field = "image" // goes to the Report's Origins
)

// Fields lists every field.
func Fields() []Field {
	var fields []Field
	for f := range field.All() {
		fields = append(fields, Field(f.Key))
	}
	return fields
}

// Name is the field as players see it.
func (f Field) Name() string { return field.Key(f).Label() }
