package handlers

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
	"github.com/tallgrass/tallgrass/views/ui"
)

// wordyCSV has about 400 bytes to a row, which pack poorly.
func wordyCSV(rows int) string {
	dice, file := rand.NewChaCha8([32]byte{}), strings.Builder{}
	file.WriteString("Name,Catch %,Description\n")
	for i := range rows {
		var noise [200]byte
		_, _ = dice.Read(noise[:])
		fmt.Fprintf(&file, "Moss %d,40,%x\n", i, noise)
	}
	return file.String()
}

const badRow = "Drip,900,\n"

// connect listens on loopback, and sends a request's head there.
func connect(t *testing.T, site http.Handler, path, headers string) net.Conn {
	t.Helper()
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute)) // only so that a fault cannot hang the test
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: tallgrass.home\r\n%s\r\n\r\n", path, headers)
	return conn
}

func expectAnswer(t *testing.T, conn net.Conn, status int, words string) {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); err != nil || response.StatusCode != status || !strings.Contains(string(page), words) {
		t.Errorf("got %s (%v), want %d with %q", response.Status, err, status, words)
	}
}

func TestAnOversizedBodyIsAnsweredAtOnceAndMayStillBeSent(t *testing.T) {
	site := newSite(t, Config{})
	for _, c := range []struct {
		path, words string
		size        int64
		status      int
	}{
		{"/dexes", "at most 16 MB", dexBody.limit + 1, http.StatusRequestEntityTooLarge},
		{"/games/import", "at most 48 MB", importBody.limit + 1, http.StatusRequestEntityTooLarge},
		{"/games", "16 KB", 30 << 20, http.StatusRequestEntityTooLarge},
		{"/dexes/gone/file", "Nothing was done", 30 << 20, http.StatusNotFound},
	} {
		conn := connect(t, site, c.path, fmt.Sprint("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: ", c.size))
		start := strings.Repeat("a", 32<<10)
		fmt.Fprint(conn, start)
		expectAnswer(t, conn, c.status, c.words)
		// A browser reads the answer only when it has sent everything, and gives up if that fails.
		for left := c.size - int64(len(start)); left > 0; left -= int64(len(start)) {
			if _, err := io.WriteString(conn, start[:min(left, int64(len(start)))]); err != nil {
				t.Fatalf("%s, with %d bytes to go: %v", c.path, left, err)
			}
		}
	}
}

func TestABodyOfUnknownLengthMeetsTheSameLimit(t *testing.T) {
	v := newVisitor(t)
	own := v.upload("/dexes", dexfile.Sample, "").location()
	body := io.MultiReader(strings.NewReader("other=" + strings.Repeat("a", int(pictureBody.limit))))
	v.send(http.MethodPost, own+"/entries/1/picture", "application/x-www-form-urlencoded", body).
		expect(http.StatusRequestEntityTooLarge).says("#notice", "at most 16 MB")
}

func TestStalledUploadsHoldUpNobody(t *testing.T) {
	site := newSite(t, Config{})
	for range 5 {
		conn := connect(t, site, "/games/import", fmt.Sprint("Expect: 100-continue\r\nContent-Type: multipart/form-data; boundary=x\r\nContent-Length: ", importBody.limit))
		expectAnswer(t, conn, http.StatusContinue, "")
	}
	site.visitor(t).upload("/dexes", wordyCSV(4_000), "").follow().says("h1", "4,000 entries")
}

func TestALargeRejectedFileStaysOutOfItsErrorPage(t *testing.T) {
	file := wordyCSV(1_500) + badRow
	for name, send := range map[string]func(*visitor) reply{
		"chosen":   func(v *visitor) reply { return v.upload("/dexes", file, "") },
		"in a zip": func(v *visitor) reply { return v.upload("/dexes", picturetest.Files{"dex.csv": file}.Zip(), "") },
		"pasted": func(v *visitor) reply {
			return v.post("/dexes", "text="+url.QueryEscape(file)).says("#text-too-long", "too long")
		},
	} {
		page := send(newVisitor(t)).expect(http.StatusUnprocessableEntity).says("#errors", "900")
		if page.Body.Len() > 32<<10 {
			t.Errorf("%s: the page has %d bytes", name, page.Body.Len())
		}
		page.press("#read-again").expect(http.StatusUnprocessableEntity).press("#skip-rows").says("h1", "1,500 entries")
		page.press("#skip-rows").says("h1", "1,500 entries")
		newVisitor(t).post("/dexes", page.fieldsOf("#skip-rows").Encode()).expect(http.StatusUnprocessableEntity).says("#errors", "Upload it again")
	}
}

func TestARejectedTextIsShownAgainAndCanBeCorrected(t *testing.T) {
	newVisitor(t).post("/dexes", "text="+url.QueryEscape(wordyCSV(200)+badRow)).says("#text", "Drip,900").press("#skip-rows").says("h1", "200 entries")
}

func TestUnmarkedUTF16CanBeCorrected(t *testing.T) {
	file := strings.Join(strings.Split(dexfile.Sample, ""), "\x00") + "\x00"
	newVisitor(t).upload("/dexes", file, "").says("#errors", "without a byte order mark").pressWith("#read-again", "encoding=utf-16le").says("h1", "8 entries")
}

func TestTheLongestTextIsTakenInEitherEncoding(t *testing.T) {
	t.Parallel()
	v, text := newVisitor(t), dexfile.Sample+strings.Repeat("\t", dexfile.MaxBytes-len(dexfile.Sample))
	v.post("/dexes", "text="+url.QueryEscape(text)).follow().says("h1", "8 entries")
	part := func(text string) io.Reader {
		return strings.NewReader("--x\r\nContent-Disposition: form-data; name=text\r\n\r\n" + text + "\r\n--x--")
	}
	v.send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", part(text)).follow().says("h1", "8 entries")
	v.send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", part(text+text)).expect(http.StatusRequestEntityTooLarge).says("#errors", "16 MB")
}

func TestAPlainFormMayHoldSemicolons(t *testing.T) {
	newVisitor(t).post("/dexes", "text=Name;Type%0AMoss;Grass").follow().says("#reading", "CSV with semicolons")
}

func TestTheSameFormWithAnotherFileMakesAnotherPokedex(t *testing.T) {
	v := newVisitor(t)
	once := ui.OnceFieldName + "=" + v.get("/dexes").fieldsOf("#upload").Get(ui.OnceFieldName)
	first := v.upload("/dexes", dexfile.Sample, once).location()
	if again := v.upload("/dexes", dexfile.Sample, once).location(); again != first {
		t.Errorf("the same upload made %s and %s", first, again)
	}
	v.upload("/dexes", wordyCSV(3), once).follow().says("h1", "3 entries")
}

func TestAnUploadsOtherFieldsAreBounded(t *testing.T) {
	v := newVisitor(t)
	page := v.upload("/dexes", dexfile.Sample, "name="+strings.Repeat("a", 1<<20)).expect(http.StatusUnprocessableEntity).says("#errors", "80")
	if page.Body.Len() > 32<<10 {
		t.Errorf("the page has %d bytes", page.Body.Len())
	}
	v.post("/dexes", strings.Repeat("other="+strings.Repeat("a", 1_000)+"&", 100)).expect(http.StatusRequestEntityTooLarge)
	v.post("/dexes?name=Meadow&text="+url.QueryEscape(dexfile.Sample), "").follow().says("h1", "Meadow")
	longHeader := "--x\r\nContent-Disposition: form-data; name=text\r\nNote: " + strings.Repeat("a", 20<<20) + "\r\n\r\n" + dexfile.Sample + "\r\n--x--"
	v.send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", strings.NewReader(longHeader)).expect(http.StatusRequestEntityTooLarge)
	v.post("/dexes", strings.Repeat("a&", 1<<20)).expect(http.StatusBadRequest)
	cutOff := io.MultiReader(strings.NewReader("text="+url.QueryEscape(dexfile.Sample)), iotest.ErrReader(io.ErrUnexpectedEOF))
	v.send(http.MethodPost, "/dexes", "application/x-www-form-urlencoded", cutOff).expect(http.StatusBadRequest)
}

func TestWithoutRoomOnDiskALargeUploadIsRefusedAndADownloadGoesOn(t *testing.T) {
	folder, file := t.TempDir(), wordyCSV(3_000)
	v := newSiteIn(t, folder, Config{}).visitor(t)
	own := v.upload("/dexes", file, "").location()
	fromDisk := v.get(own + "/pokedex.csv").expect(http.StatusOK).Body.String()

	v.site = newSiteIn(t, folder, Config{TempDir: filepath.Join(folder, "missing")})
	v.upload("/dexes", file, "").expect(http.StatusServiceUnavailable).says("#notice", "disk has no room")
	v.upload("/dexes", dexfile.Sample, "").location()
	if got := v.get(own + "/pokedex.csv").Body.String(); got != fromDisk || strings.Count(got, "\n") != 3_001 {
		t.Errorf("got %d bytes, and %d from disk", len(got), len(fromDisk))
	}
}

// stalledReader takes the first bytes of its answer, and then none until the test ends.
type stalledReader struct {
	*httptest.ResponseRecorder
	stall func()
}

func (r stalledReader) Write(data []byte) (int, error) {
	r.stall()
	return len(data), nil
}

func TestSlowReadersHoldUpNobody(t *testing.T) {
	site := newSite(t, Config{})
	v, file := site.visitor(t), wordyCSV(4_000)
	own := v.upload("/dexes", file, "").location()
	var readers sync.WaitGroup
	t.Cleanup(readers.Wait)
	for _, path := range []string{own + "/pokedex.csv", own + "/entries/1"} {
		request := v.get(path).expect(http.StatusOK).request
		for range 70 { // more than would fit into memory together
			stalled := make(chan struct{})
			reader := stalledReader{httptest.NewRecorder(), sync.OnceFunc(func() { close(stalled); <-t.Context().Done() })}
			readers.Go(func() { site.ServeHTTP(reader, request.Clone(t.Context())) })
			<-stalled
		}
	}
	v.upload("/dexes", file, "").location()
}

func TestAQuerysFieldComesBeforeAMultipartsAndAfterAPlainForms(t *testing.T) {
	v := newVisitor(t)
	v.upload("/dexes?name=Query", dexfile.Sample, "name=Body").follow().says("h1", "Query")
	v.post("/dexes?name=Query", "name=Body&text="+url.QueryEscape(dexfile.Sample)).follow().says("h1", "Body")
}

func TestWithoutRoomOnDiskASlowReaderHoldsUpNoEdit(t *testing.T) {
	folder := t.TempDir()
	v := newSiteIn(t, folder, Config{}).visitor(t)
	own := v.upload("/dexes", wordyCSV(4_000), "").location()
	v.site = newSiteIn(t, folder, Config{TempDir: filepath.Join(folder, "missing")})
	request, stalled := v.get(own+"/pokedex.csv").expect(http.StatusOK).request, make(chan struct{})
	var reading sync.WaitGroup
	t.Cleanup(reading.Wait)
	reader := stalledReader{httptest.NewRecorder(), sync.OnceFunc(func() { close(stalled); <-t.Context().Done() })}
	reading.Go(func() { v.site.ServeHTTP(reader, request.Clone(t.Context())) })
	<-stalled
	v.post(own+"/entries/1/delete", "confirm=yes").location()
}

func TestANameOrALimitIsRefusedBeforeTheFileIsRead(t *testing.T) {
	v := newVisitor(t)
	v.upload("/dexes", "not a Pokédex", "name="+strings.Repeat("n", 81)).expect(http.StatusUnprocessableEntity).says("main", "80 characters")
	for range db.MaxDexesPerPlayer {
		v.post("/dexes/new", "").location()
	}
	v.post("/dexes", "text=not+a+Pokédex").expect(http.StatusUnprocessableEntity).says("main", "You can keep 30").says("[name=text]", "not a Pokédex")
}
