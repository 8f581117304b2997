package field

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// fields is the one description of each field. Its headers are in English, Spanish,
// French, German and a little Italian and Portuguese.
var fields = []Field{
	{
		Key: Number, Label: "Number", CSVHeader: "Number",
		headers: headers{
			exact: `nationalnumber nationalno nationalid nationaldex nationaldexnumber nationaldexno
				nationalpokedexnumber natdex natno ndex dexnumber dexnum dexno dexnr dexid pokedexnumber pokedexnum pokedexno
				pokedexnr pokedexid speciesid numeropokedex numeronacional numeronational pokedexnummer nationalnummer`,
			usual: "number num numero nummer pokemonnumber pokemonno",
			weak:  "no nr n id dex nat national pokedex pokemonid entry entrynumber code",
			faint: "index idx pk",
		},
		CSVCell: func(s dex.Species) string { return strconv.Itoa(s.Number) },
	},
	{
		Key: Name, Label: "Name", CSVHeader: "Name",
		headers: headers{
			exact: "name englishname nameenglish nameen enname nameeng namesen namesenglish",
			usual: "names pokemonname speciesname displayname nombre nom nome naam nombrepokemon nomdupokemon",
			weak:  "pokemon identifier slug creature monster english",
			faint: "species especie espece internalname key title",
		},
		CSVCell: func(s dex.Species) string { return cell.Guarded(s.Name) },
	},
	{
		Key: Form, Label: "Form", CSVHeader: "Form",
		headers: headers{usual: "form forme forma formname formename variant variante alternateformname altform"},
		CSVCell: func(s dex.Species) string { return cell.Guarded(s.Form) },
	},
	{
		Key: Type1, Label: "Type", CSVHeader: "Type 1",
		headers: headers{
			exact: `type1 typei typeone types0 type0 primarytype firsttype 1sttype maintype typeprimary pokemontype1
				tipo1 tipoprimario tipoprincipal typeprincipal typeprimaire typ1 primartyp erstertyp element1`,
			usual: "type types typing pokemontype tipo tipos typ typen element elements elemento",
		},
		CSVCell: func(s dex.Species) string { return cell.Guarded(s.Types[0]) },
	},
	{
		Key: Type2, Label: "Second type", CSVHeader: "Type 2",
		headers: headers{
			usual: `type2 typeii typetwo secondarytype secondtype 2ndtype subtype typesecondary othertype pokemontype2
				tipo2 tiposecundario typesecondaire typ2 sekundartyp zweitertyp zweittyp element2`,
		},
		CSVCell: func(s dex.Species) string {
			if len(s.Types) < 2 {
				return ""
			}
			return cell.Guarded(s.Types[1])
		},
	},
	{
		Key: Catch, Label: "Catch rate", CSVHeader: "Catch %",
		headers: headers{
			usualForRate: "capturerate rareness",
			usual:        "catchrate fangrate ratiodecaptura tasadecaptura tauxdecapture",
			weak:         "catch capture captura cattura",
			faint:        "rate chance probability",
		},
		CSVCell: func(s dex.Species) string { return strconv.Itoa(s.CatchPercent) },
	},
	{
		// It has no headers of its own: it is the catch column beside one in percent.
		Key: CaptureRate, Label: "Second rate (0–255)", CSVHeader: "Capture rate",
		CSVCell: func(s dex.Species) string { return strconv.Itoa(s.CaptureRate) },
	},
	{
		Key: "base_hp", Label: "Base HP", CSVHeader: "Base HP",
		headers: headers{
			exact: "basehp hpbase healthstat",
			usual: "hp hitpoints health healthpoints statshp stathp ps pv kp puntosdevida puntosdesalud pointsdevie vida salud kraftpunkte",
		},
		CSVCell: func(s dex.Species) string {
			if s.BaseHP == 0 {
				return ""
			}
			return strconv.Itoa(s.BaseHP)
		},
		Detail: &Detail{
			Read: func(s *dex.Species, text string) error {
				hp, isDecimal := cell.ParseDecimal(cell.WithoutGrouping(text))
				if !isDecimal || hp < 0 || hp > dex.MaxBaseHP {
					return fmt.Errorf("a base HP must be a number up to %d, so this was left out", dex.MaxBaseHP)
				}
				s.BaseHP = int(math.Round(hp))
				return nil
			},
			Inherit: func(s *dex.Species, builtIn dex.Species) { s.BaseHP = cmp.Or(s.BaseHP, builtIn.BaseHP) },
			Stat:    func(s dex.Species) int { return s.BaseHP },
		},
	},
	{
		Key: "color", Label: "Colour", CSVHeader: "Color",
		headers: headers{usual: "color colour couleur farbe colore cor bodycolor maincolor pokedexcolor"},
		CSVCell: func(s dex.Species) string { return string(s.Color) },
		Detail: &Detail{
			Read:    func(s *dex.Species, text string) error { return colors.read(&s.Color, text) },
			Inherit: func(s *dex.Species, builtIn dex.Species) { s.Color = cmp.Or(s.Color, builtIn.Color) },
		},
	},
	{
		Key: "shape", Label: "Shape", CSVHeader: "Shape",
		headers: headers{usual: "shape bodyshape bodystyle silhouette silueta korperform"},
		CSVCell: func(s dex.Species) string { return string(s.Shape) },
		Detail: &Detail{
			Read:    func(s *dex.Species, text string) error { return shapes.read(&s.Shape, text) },
			Inherit: func(s *dex.Species, builtIn dex.Species) { s.Shape = cmp.Or(s.Shape, builtIn.Shape) },
		},
	},
}
