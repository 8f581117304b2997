package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"github.com/tallgrass/tallgrass/game/message"
)

// entry is what a catalogue's entry needs.
type entry struct {
	values map[string]bool
	plural bool
	tags   []string
}

var (
	placeholder = regexp.MustCompile(`{{\.(\w+)}}`)
	tag         = regexp.MustCompile(`</?[a-z][^>]*>`)
)

func hasForms(m *i18n.Message) bool { return m.Zero+m.One+m.Two+m.Few+m.Many != "" }

func valuesIn(text string) map[string]bool {
	values := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		values[match[1]] = true
	}
	return values
}

func tagsIn(text string) []string { return slices.Sorted(slices.Values(tag.FindAllString(text, -1))) }

func englishEntries() map[string]entry {
	entries := map[string]entry{}
	for key, m := range English.entries {
		entries[string(key)] = entry{values: valuesIn(m.One + m.Other), plural: hasForms(m), tags: tagsIn(m.Other)}
	}
	return entries
}

// source is the program's Go files, without their tests.
type source struct {
	positions *token.FileSet
	files     []*ast.File
	funcs     map[string][]*ast.FuncDecl // as "package.Name"; methods too
}

func readSource(t *testing.T) source {
	t.Helper()
	s := source{positions: token.NewFileSet(), funcs: map[string][]*ast.FuncDecl{}}
	err := filepath.WalkDir("../..", func(path string, file fs.DirEntry, err error) error {
		if err == nil && file.IsDir() && (file.Name() == ".git" || file.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
		s.files = append(s.files, parsed)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range s.files {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				name := file.Name.Name + "." + f.Name.Name
				s.funcs[name] = append(s.funcs[name], f)
			}
		}
	}
	return s
}

// scope is a declaration, and the package that it is in.
type scope struct {
	source
	pkg  string
	decl ast.Decl
}

// callees are the functions of a call's name: in the package that it names, or else in its own.
func (s scope) callees(call *ast.CallExpr) (pkg string, found []*ast.FuncDecl) {
	name := types.ExprString(call.Fun)
	qualifier, _, _ := strings.Cut(name, ".")
	if found := s.funcs[name]; found != nil {
		return qualifier, found
	}
	if strings.HasSuffix(name, ".New") {
		return "", nil // such as errors.New
	}
	return s.pkg, s.funcs[s.pkg+"."+name[strings.LastIndex(name, ".")+1:]]
}

// keyPosition is where a function that ends in (key, values...) takes its key, or -1.
func keyPosition(f *ast.FuncDecl) int {
	var params []string
	for _, field := range f.Type.Params.List {
		params = append(params, slices.Repeat([]string{strings.ReplaceAll(types.ExprString(field.Type), "message.", "")}, max(1, len(field.Names)))...)
	}
	if at := len(params) - 2; at >= 0 && params[at] == "Key" && params[at+1] == "...Value" {
		return at
	}
	return -1
}

func literal(expr ast.Expr) (string, bool) {
	lit, ok := expr.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

// valueName follows a message.Value back to its name, through variables and functions. It is "" if that fails.
func (s scope) valueName(expr ast.Expr) (name string) {
	switch expr := expr.(type) {
	case *ast.Ident:
		ast.Inspect(s.decl, func(node ast.Node) bool {
			if assign, ok := node.(*ast.AssignStmt); ok && assign.End() < expr.Pos() && len(assign.Lhs) == len(assign.Rhs) {
				if i := slices.IndexFunc(assign.Lhs, func(left ast.Expr) bool { return types.ExprString(left) == expr.Name }); i >= 0 {
					name = s.valueName(assign.Rhs[i])
				}
			}
			return true
		})
	case *ast.CompositeLit:
		name, _ = literal(expr.Elts[0].(*ast.KeyValueExpr).Value)
	case *ast.CallExpr:
		pkg, callees := s.callees(expr)
		for _, f := range callees {
			if f.Type.Results.NumFields() != 1 || !strings.HasSuffix(types.ExprString(f.Type.Results.List[0].Type), "Value") {
				continue
			}
			if pkg == "message" && f.Name.Name == "Count" {
				return message.CountName
			}
			if params := f.Type.Params.List; len(params) > 0 && params[0].Names[0].Name == "name" {
				name, _ = literal(expr.Args[0])
			} else if last, ok := f.Body.List[len(f.Body.List)-1].(*ast.ReturnStmt); ok {
				name = scope{s.source, pkg, f}.valueName(last.Results[0])
			}
		}
	}
	return name
}

// use is a call that makes a message. Its key is a literal, a literal prefix
// with the rest added, or a variable, which may hold any of its package's loose keys.
type use struct {
	where, pkg, key string
	prefix, html    bool
	values          []string
}

var keyLike = regexp.MustCompile(`^[a-z][a-z-]*(\.[a-z0-9-]+)+$`)

// findUses also returns each package's loose keys: the literals outside such calls that look like keys.
func findUses(src source) (uses []use, loose map[string][]string) {
	loose = map[string][]string{}
	for _, file := range src.files {
		for _, decl := range file.Decls {
			s, inCall := scope{src, file.Name.Name, decl}, map[ast.Expr]bool{}
			ast.Inspect(decl, func(node ast.Node) bool {
				expr, _ := node.(ast.Expr)
				if text, ok := literal(expr); ok && !inCall[expr] && keyLike.MatchString(text) {
					loose[s.pkg] = append(loose[s.pkg], text)
				}
				if call, ok := node.(*ast.CallExpr); ok && !call.Ellipsis.IsValid() { // with "...", it only passes values on
					if u, key := s.useIn(call); key != nil {
						uses, inCall[key] = append(uses, u), true
					}
				}
				return true
			})
		}
	}
	return uses, loose
}

func (s scope) useIn(call *ast.CallExpr) (u use, key ast.Expr) {
	_, callees := s.callees(call)
	for _, f := range callees {
		at := keyPosition(f)
		if at < 0 || at >= len(call.Args) {
			continue
		}
		u, key = use{where: s.positions.Position(call.Pos()).String(), pkg: s.pkg, html: f.Type.Results != nil && types.ExprString(f.Type.Results.List[0].Type) == "templ.Component"}, call.Args[at]
		if sum, ok := key.(*ast.BinaryExpr); ok {
			key, u.prefix = sum.X, true
		}
		u.key, _ = literal(key)
		for _, value := range call.Args[at+1:] {
			u.values = append(u.values, s.valueName(value))
		}
	}
	return u, key
}

// fits reports whether the call gives the entry all of its values and no others, and lets its tags be tags.
func (u use) fits(e entry) bool {
	wanted := maps.Clone(e.values)
	if e.plural || slices.Contains(u.values, message.CountName) {
		wanted[message.CountName] = true
	}
	return (u.html || len(e.tags) == 0) && slices.Equal(slices.Sorted(maps.Keys(wanted)), slices.Sorted(slices.Values(u.values)))
}

func TestTheCatalogueAndTheSourceAgree(t *testing.T) {
	entries := englishEntries()
	keys, unused := slices.Sorted(maps.Keys(entries)), maps.Clone(entries)
	uses, loose := findUses(readSource(t))
	for _, u := range uses {
		if u.key == "" {
			continue
		}
		matching := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key != u.key && (!u.prefix || !strings.HasPrefix(key, u.key)) })
		if len(matching) == 0 {
			t.Errorf("%s: the catalogue has no %q", u.where, u.key)
		}
		for _, key := range matching {
			if delete(unused, key); !u.fits(entries[key]) {
				t.Errorf("%s: %q is given %q, and needs %+v", u.where, key, u.values, entries[key])
			}
		}
	}
	for pkg, literals := range loose {
		variable := slices.DeleteFunc(slices.Clone(uses), func(u use) bool { return u.pkg != pkg || u.key != "" })
		for _, key := range literals {
			group, _, _ := strings.Cut(key, ".")
			e, found := entries[key]
			delete(unused, key)
			switch {
			case len(variable) == 0 || !slices.ContainsFunc(keys, func(known string) bool { return strings.HasPrefix(known, group+".") }):
			case !found:
				t.Errorf("package %s: the catalogue has no %q", pkg, key)
			case !slices.ContainsFunc(variable, func(u use) bool { return u.fits(e) }):
				t.Errorf("package %s: no call gives %q what it needs, %+v", pkg, key, e)
			}
		}
	}
	for key := range unused {
		t.Errorf("nothing uses %q", key)
	}
}
