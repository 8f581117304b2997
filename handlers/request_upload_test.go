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
	own := v.Upload("/dexes", dexfile.Sample, "").Location()
	body := io.MultiReader(strings.NewReader("other=" + strings.Repeat("a", int(entryBody.limit))))
	v.Send(http.MethodPost, own+"/entries/1/picture", "application/x-www-form-urlencoded", body).Expect(
		http.StatusRequestEntityTooLarge).Says(

		"#notice", "at most 32 MB")

}

func TestStalledUploadsHoldUpNobody(t *testing.T) {
	site := newSite(t, Config{})
	for range 5 {
		conn := connect(t, site, "/games/import", fmt.Sprint("Expect: 100-continue\r\nContent-Type: multipart/form-data; boundary=x\r\nContent-Length: ", importBody.limit))
		expectAnswer(t, conn, http.StatusContinue, "")
	}
	site.visitor(t).Upload("/dexes", wordyCSV(4_000), "").Follow().Says("h1", "4,000 entries")
}

func TestALargeRejectedFileStaysOutOfItsErrorPage(t *testing.T) {
	file := wordyCSV(1_500) + badRow
	for name, send := range map[string]func(*visitor) reply{
		"chosen":   func(v *visitor) reply { return v.Upload("/dexes", file, "") },
		"in a zip": func(v *visitor) reply { return v.Upload("/dexes", picturetest.Files{"dex.csv": file}.Zip(), "") },
		"pasted": func(v *visitor) reply {
			return v.Post("/dexes", "text="+url.QueryEscape(file)).Says("#text-too-long", "too long")
		},
	} {
		page := send(newVisitor(t)).Expect(http.StatusUnprocessableEntity).Says("#errors", "900")
		if page.Body.Len() > 32<<10 {
			t.Errorf("%s: the page has %d bytes", name, page.Body.Len())
		}
		page.Press("#read-again").Expect(http.StatusUnprocessableEntity).Press("#skip-rows").Says("h1", "1,500 entries")
		page.Press("#skip-rows").Says("h1", "1,500 entries")
		newVisitor(t).Post("/dexes", page.FieldsOf("#skip-rows").Encode()).Expect(http.StatusUnprocessableEntity).Says("#errors", "Upload it again")
	}
}

func TestARejectedTextIsShownAgainAndCanBeCorrected(t *testing.T) {
	newVisitor(t).Post("/dexes", "text="+url.QueryEscape(wordyCSV(200)+badRow)).Says("#text", "Drip,900").Press("#skip-rows").Says("h1", "200 entries")
}

func TestUnmarkedUTF16CanBeCorrected(t *testing.T) {
	file := strings.Join(strings.Split(dexfile.Sample, ""), "\x00") + "\x00"
	newVisitor(t).Upload("/dexes", file, "").Says("#errors", "without a byte order mark").PressWith("#read-again", "encoding=utf-16le").Says("h1", "8 entries")
}

func TestTheLongestTextIsTakenInEitherEncoding(t *testing.T) {
	t.Parallel()
	v, text := newVisitor(t), dexfile.Sample+strings.Repeat("\t", dexfile.MaxBytes-len(dexfile.Sample))
	v.Post("/dexes", "text="+url.QueryEscape(text)).Follow().Says("h1", "8 entries")
	part := func(text string) io.Reader {
		return strings.NewReader("--x\r\nContent-Disposition: form-data; name=text\r\n\r\n" + text + "\r\n--x--")
	}
	v.Send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", part(text)).Follow().Says("h1", "8 entries")
	v.Send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", part(text+text)).Expect(http.StatusRequestEntityTooLarge).Says("#errors", "16 MB")
}

func TestAPlainFormMayHoldSemicolons(t *testing.T) {
	newVisitor(t).Post("/dexes", "text=Name;Type%0AMoss;Grass").Follow().Says("#reading", "CSV with semicolons")
}

func TestTheSameFormWithAnotherFileMakesAnotherPokedex(t *testing.T) {
	v := newVisitor(t)
	once := ui.OnceFieldName + "=" + v.Get("/dexes").FieldsOf("#upload").Get(ui.OnceFieldName)
	first := v.Upload("/dexes", dexfile.Sample, once).Location()
	if again := v.Upload("/dexes", dexfile.Sample, once).Location(); again != first {
		t.Errorf("the same upload made %s and %s", first, again)
	}
	v.Upload("/dexes", wordyCSV(3), once).Follow().Says("h1", "3 entries")
}

func TestAnUploadsOtherFieldsAreBounded(t *testing.T) {
	v := newVisitor(t)
	page := v.Upload("/dexes", dexfile.Sample, "name="+strings.Repeat("a", 1<<20)).Expect(http.StatusUnprocessableEntity).Says("#errors", "80")
	if page.Body.Len() > 32<<10 {
		t.Errorf("the page has %d bytes", page.Body.Len())
	}
	v.Post("/dexes", strings.Repeat("other="+strings.Repeat("a", 1_000)+"&", 100)).Expect(http.StatusRequestEntityTooLarge)
	v.Post("/dexes?name=Meadow&text="+url.QueryEscape(dexfile.Sample), "").Follow().Says("h1", "Meadow")
	longHeader := "--x\r\nContent-Disposition: form-data; name=text\r\nNote: " + strings.Repeat("a", 20<<20) + "\r\n\r\n" + dexfile.Sample + "\r\n--x--"
	v.Send(http.MethodPost, "/dexes", "multipart/form-data; boundary=x", strings.NewReader(longHeader)).Expect(http.StatusRequestEntityTooLarge)
	v.Post("/dexes", strings.Repeat("a&", 1<<20)).Expect(http.StatusBadRequest)
	cutOff := io.MultiReader(strings.NewReader("text="+url.QueryEscape(dexfile.Sample)), iotest.ErrReader(io.ErrUnexpectedEOF))
	v.Send(http.MethodPost, "/dexes", "application/x-www-form-urlencoded", cutOff).Expect(http.StatusBadRequest)
}

func TestWithoutRoomOnDiskALargeUploadIsRefusedAndADownloadGoesOn(t *testing.T) {
	folder, file := t.TempDir(), wordyCSV(3_000)
	v := newSiteIn(t, folder, Config{}).visitor(t)
	own := v.Upload("/dexes", file, "").Location()
	fromDisk := v.Get(own + "/pokedex.csv").Expect(http.StatusOK).Body.String()

	v.site = newSiteIn(t, folder, Config{TempDir: filepath.Join(folder, "missing")})
	v.Upload("/dexes", file, "").Expect(http.StatusServiceUnavailable).Says("#notice", "disk has no room")
	v.Upload("/dexes", dexfile.Sample, "").Location()
	if got := v.Get(own + "/pokedex.csv").Body.String(); got != fromDisk || strings.Count(got, "\n") != 3_001 {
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

func TestConcurrent_SlowReadersHoldUpNobody(t *testing.T) {
	site := newSite(t, Config{})
	v, file := site.visitor(t), wordyCSV(4_000)
	own := v.Upload("/dexes", file, "").Location()
	var readers sync.WaitGroup
	t.Cleanup(readers.Wait)
	for _, path := range []string{own + "/pokedex.csv", own + "/entries/1"} {
		request := v.Get(path).Expect(http.StatusOK).Request
		for range 70 { // more than would fit into memory together
			stalled := make(chan struct{})
			reader := stalledReader{httptest.NewRecorder(), sync.OnceFunc(func() { close(stalled); <-t.Context().Done() })}
			readers.Go(func() { site.ServeHTTP(reader, request.Clone(t.Context())) })
			<-stalled
		}
	}
	v.Upload("/dexes", file, "").Location()
}

func TestAQuerysFieldComesBeforeAMultipartsAndAfterAPlainForms(t *testing.T) {
	v := newVisitor(t)
	v.Upload("/dexes?name=Query", dexfile.Sample, "name=Body").Follow().Says("h1", "Query")
	v.Post("/dexes?name=Query", "name=Body&text="+url.QueryEscape(dexfile.Sample)).Follow().Says("h1", "Body")
}

func TestConcurrent_WithoutRoomOnDiskASlowReaderHoldsUpNoEdit(t *testing.T) {
	folder := t.TempDir()
	v := newSiteIn(t, folder, Config{}).visitor(t)
	own := v.Upload("/dexes", wordyCSV(4_000), "").Location()
	v.site = newSiteIn(t, folder, Config{TempDir: filepath.Join(folder, "missing")})
	request, stalled := v.Get(own+"/pokedex.csv").Expect(http.StatusOK).Request, make(chan struct{})
	var reading sync.WaitGroup
	t.Cleanup(reading.Wait)
	reader := stalledReader{httptest.NewRecorder(), sync.OnceFunc(func() { close(stalled); <-t.Context().Done() })}
	reading.Go(func() { v.site.ServeHTTP(reader, request.Clone(t.Context())) })
	<-stalled
	v.Post(own+"/entries/1/delete", "confirm=yes").Location()
}

func TestANameOrALimitIsRefusedBeforeTheFileIsRead(t *testing.T) {
	v := newVisitor(t)
	v.Upload("/dexes", "not a Pokédex", "name="+strings.Repeat("n", 81)).Expect(http.StatusUnprocessableEntity).Says("main", "80 characters")
	for range db.MaxDexesPerPlayer {
		v.Post("/dexes/new", "").Location()
	}
	v.Post("/dexes", "text=not+a+Pokédex").Expect(http.StatusUnprocessableEntity).Says("main", "You can keep 30").Says("[name=text]", "not a Pokédex")
}
