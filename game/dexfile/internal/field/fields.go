package field

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// fields is the one description of each field. Its headers are in English, Spanish,
// French, German, Italian, Portuguese, Japanese, Chinese, Korean and Russian.
var fields = []Field{
	{
		Key: Number, Label: "Number", CSVHeader: "Number",
		headers: headers{
			exact: `nationalnumber nationalno nationalid nationaldex nationaldexnumber nationaldexno
				nationalpokedexnumber natdex natno ndex dexnumber dexnum dexno dexnr dexid pokedexnumber pokedexnum pokedexno
				pokedexnr pokedexid speciesid numeropokedex numeronacional numeronational pokedexnummer nationalnummer
				図鑑番号 全国図鑑番号 図鑑no 全国no 图鉴编号 全国编号 全国图鉴编号 圖鑑編號 全國編號 도감번호 전국도감번호`,
			usual: "number num numero nummer pokemonnumber pokemonno 番号 ナンバー 编号 編號 번호 номер",
			weak:  "no nr n id dex nat national pokedex pokemonid entry entrynumber code 序号 序號",
			faint: "index idx pk",
		},
		CSVCell: func(s Entry) string { return strconv.Itoa(s.Number) },
	},
	{
		Key: Name, Label: "Name", CSVHeader: "Name",
		headers: headers{
			exact: "name englishname nameenglish nameen enname nameeng namesen namesenglish",
			usual: "names pokemonname speciesname displayname nombre nom nome naam nombrepokemon nomdupokemon 名前 なまえ ポケモン名 名称 名稱 名字 中文名 이름 имя название",
			weak:  "pokemon identifier slug creature monster english fakemon ポケモン 宝可梦 寶可夢 포켓몬 покемон",
			faint: "species especie espece internalname key title",
		},
		CSVCell: func(s Entry) string { return cell.Guarded(s.Name) },
	},
	{
		Key: Form, Label: "Form", CSVHeader: "Form",
		headers: headers{usual: "form forme forma formname formename variant variante alternateformname altform フォルム すがた 形态 形態 폼 форма"},
		CSVCell: func(s Entry) string { return cell.Guarded(s.Form) },
	},
	{
		Key: Type1, Label: "Type", CSVHeader: "Type 1",
		headers: headers{
			exact: `type1 typei typeone types0 type0 primarytype firsttype 1sttype maintype typeprimary pokemontype1
				tipo1 tipoprimario tipoprincipal typeprincipal typeprimaire typ1 primartyp erstertyp element1
				typea タイプ1 属性1 屬性1 属性一 第一属性 第一屬性 主属性 타입1 тип1`,
			usual: "type types typing pokemontype tipo tipos typ typen element elements elemento tipi タイプ 属性 屬性 타입 속성 тип",
		},
		CSVCell: func(s Entry) string { return cell.Guarded(s.Types[0]) },
	},
	{
		Key: Type2, Label: "Second type", CSVHeader: "Type 2",
		headers: headers{
			usual: `type2 typeii typetwo secondarytype secondtype 2ndtype subtype typesecondary othertype pokemontype2
				tipo2 tiposecundario typesecondaire typ2 sekundartyp zweitertyp zweittyp element2
				typeb タイプ2 属性2 屬性2 属性二 第二属性 第二屬性 副属性 타입2 тип2`,
		},
		CSVCell: func(s Entry) string {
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
			usual:        "catchrate fangrate ratiodecaptura tasadecaptura tauxdecapture tassodicattura taxadecaptura 捕獲率 被捕獲度 捕まえやすさ 捕获率 捕捉率 捕获度 포획률 포획율 шанспоимки",
			weak:         "catch capture captura cattura",
			faint:        "rate chance probability",
		},
		CSVCell: func(s Entry) string { return strconv.Itoa(s.CatchPercent) },
	},
	{
		// It has no headers of its own: it is the catch column beside one in percent.
		Key: CaptureRate, Label: "Second rate (0–255)", CSVHeader: "Capture rate",
		CSVCell: func(s Entry) string { return strconv.Itoa(s.CaptureRate) },
	},
	{
		Key: "base_hp", Label: "Base HP", CSVHeader: "Base HP",
		headers: headers{
			exact: "basehp hpbase healthstat",
			usual: "hp hitpoints health healthpoints statshp stathp ps pv kp puntosdevida puntosdesalud pointsdevie vida salud kraftpunkte 体力 體力 체력",
		},
		CSVCell: func(s Entry) string {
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
		headers: headers{usual: "color colour couleur farbe colore cor bodycolor maincolor pokedexcolor 色 颜色 顏色 색깔 цвет"},
		CSVCell: func(s Entry) string { return string(s.Color) },
		Detail: &Detail{
			Read:    func(s *dex.Species, text string) error { return colors.read(&s.Color, text) },
			Inherit: func(s *dex.Species, builtIn dex.Species) { s.Color = cmp.Or(s.Color, builtIn.Color) },
		},
	},
	{
		Key: "shape", Label: "Shape", CSVHeader: "Shape",
		headers: headers{usual: "shape bodyshape bodystyle silhouette silueta korperform"},
		CSVCell: func(s Entry) string { return string(s.Shape) },
		Detail: &Detail{
			Read:    func(s *dex.Species, text string) error { return shapes.read(&s.Shape, text) },
			Inherit: func(s *dex.Species, builtIn dex.Species) { s.Shape = cmp.Or(s.Shape, builtIn.Shape) },
		},
	},
	{
		Key: EvolvesFrom, Label: "Evolves from", CSVHeader: "Evolves from", isAside: true,
		headers: headers{
			usual: `evolvesfrom evolvefrom evolvedfrom evolutionfrom evolutionof evolvesfromspecies evolvesfromspeciesid evolvesfromid
				preevolution preevo prevo prevolution prevevolution prevevolutions previousevolution previousevolutions previousstage
				evolutionprev evolucionade preevolucion evoluede evolutionde sousevolution entwickeltsichaus vorentwicklung
				evolveda evoluide 進化前 进化前`,
			weak: "parent previous prev",
		},
		CSVCell: func(s Entry) string { return cell.Guarded(s.EarlierStage) },
	},
	{
		Key: EvolvesInto, Label: "Evolves into", isAside: true,
		headers: headers{
			usual: `evolvesinto evolvesto evolveinto evolveto evolutioninto evolutionto nextevolution nextevolutions nextstage
				evolutionnext evolutionname evolucionaa evolucionaen evolueen entwickeltsichzu evolvein evoluipara 進化先 進化後 进化后`,
			weak: "evolution evolutions evolves evo evos evolucion evoluciones entwicklung evoluzione evolucao 進化 进化 진화",
		},
	},
	{
		Key: Legend, Label: "Legend", CSVHeader: "Legend", isAside: true,
		headers: headers{
			exact: "legend legendary islegend islegendary legendario legendaire legendar leggendario lendario 伝説 传说 傳說 전설",
			usual: "mythical ismythical mythic sublegendary issublegendary",
			weak:  "rarity status legendarystatus rareza rarete seltenheit",
		},
		CSVCell: func(s Entry) string {
			switch {
			case s.Legend == nil:
				return ""
			case *s.Legend:
				return "yes"
			}
			return "no"
		},
		Detail: &Detail{Read: readLegend},
	},
	{
		Key: "habitat", Label: "Habitat", CSVHeader: "Habitat", isAside: true,
		headers: headers{
			usual: "habitat habitats biome bioma lebensraum 生息地 栖息地 棲息地 서식지",
			weak:  "home location environment livesin foundin",
		},
		CSVCell: func(s Entry) string { return s.Home.Name() },
		Detail:  &Detail{Read: readHabitat},
	},
	{
		Key: Description, Label: "Description", CSVHeader: "Description", isAside: true,
		headers: headers{
			exact: "description descripcion beschreibung descrizione descricao 説明 描述 介绍 介紹 설명",
			usual: "desc flavortext flavourtext pokedexentry dexentry pokedextext dextext pokedexdescription entrytext lore bio blurb",
		},
		CSVCell: func(s Entry) string { return cell.Guarded(s.Description) },
		Detail:  &Detail{Read: readDescription},
	},
	{
		Key: Image, Label: "Image", CSVHeader: "Image", isAside: true,
		headers: headers{
			exact: "image imagefile imagename imagefilename imagepath picture picturefile imagen bild immagine imagem 画像 图片 圖片 이미지",
			usual: "img pic photo foto sprite spritefile spritename art artwork portrait imageurl icon file filename",
		},
		CSVCell: func(s Entry) string { return cell.Guarded(s.Image) },
	},
}

// readDescription keeps the start of a text that is too long.
func readDescription(s *dex.Species, text string) error {
	s.Description = cell.Unguarded(text)
	if utf8.RuneCountInString(s.Description) <= dex.MaxDescriptionLength {
		return nil
	}
	s.Description = fmt.Sprintf("%.*s…", dex.MaxDescriptionLength-1, s.Description)
	return fmt.Errorf("a description has at most %d characters, so the end was left out", dex.MaxDescriptionLength)
}
