package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

// BenchmarkMemory puts each load on a server that has just started, with default
// settings, and reports the most that its process held. Every request must succeed.
func BenchmarkMemory(b *testing.B) {
	for _, load := range []struct {
		name string
		run  func(*class)
	}{
		{"TwoImports", func(c *class) {
			c.upload(2, "/games/import", func(seed int) string { return savedGameOf(c.b, japaneseSpecies(seed), nil) })
		}},
		{"EightCSVs", func(c *class) { c.upload(8, "/dexes", csvOf16MB) }},
		{"ClassOf300", func(c *class) {
			c.upload(300, "/dexes", func(seed int) string { return japaneseCSV(seed, 15_000, 15) })
		}},
		{"TwentyGamesAfterARestart", func(c *class) {
			c.startLargeGames(20)
			c.restart()
			c.each(func(p *pupil) error { return p.fetch(p.made) })
		}},

		{"EightJSONs", func(c *class) { c.upload(8, "/dexes", func(seed int) string { return jsonOf16MB(c.b, seed) }) }},
		{"FourWorkbooks", func(c *class) { c.upload(4, "/dexes", func(seed int) string { return largeWorkbook(c.b, seed) }) }},
		{"FourZipsOf1600", func(c *class) {
			c.upload(4, "/dexes", func(seed int) string { return zipOfPictures(seed, picture.MaxPerDex, noisyPicture) })
			c.each(func(p *pupil) error { return p.fetch(p.made + "/pokedex.zip") })
		}},
		{"TwoImportsWithPicturesOnAFullCache", func(c *class) {
			c.another().startLargeGames(7)
			c.upload(2, "/games/import", func(seed int) string { return illustratedGame(c.b, seed) })
		}},
		{"EightPhotos", func(c *class) { c.upload(8, "/dexes", smallCSV); c.sendPhotos() }},
		{"TwoPhotosOnAFullCache", func(c *class) { c.another().startLargeGames(7); c.upload(2, "/dexes", smallCSV); c.sendPhotos() }},
		{"SixEditedAndReadAgain", func(c *class) {
			c.upload(6, "/dexes", csvOf16MB)
			c.each(func(p *pupil) error {
				err := errors.Join(p.submit(p.made+"/entries/7", url.Values{"name": {"Moss"}}), p.submit(p.made+"/reading", url.Values{"scale": {"255"}}))
				_, sendErr := p.send(p.made+"/file", p.file)
				return errors.Join(err, sendErr)
			})
		}},
		{"TwentyCopiesReadingsAndEdits", func(c *class) {
			c.upload(20, "/dexes", csvOf16MB)
			c.restart()
			c.each(func(p *pupil) error {
				return errors.Join(p.submit(p.made+"/copy", nil), p.submit(p.made+"/reading", url.Values{"scale": {"255"}}),
					p.submit(p.made+"/entries/7", url.Values{"name": {"Moss"}}))
			})
		}},
		{"TwentyExports", func(c *class) {
			c.startLargeGames(20)
			c.restart()
			c.each(func(p *pupil) error { return p.fetch(path.Dir(p.made) + "/export") })
		}},
		{"AllKindsOnAFullCache", func(c *class) {
			c.startLargeGames(8)
			others := []*class{c.another(), c.another(), c.another(), c.another()}
			others[0].enrol(2, func(seed int) string { return illustratedGame(c.b, seed) })
			others[1].enrol(2, func(seed int) string { return largeWorkbook(c.b, seed) })
			others[2].enrol(2, func(seed int) string { return zipOfPictures(seed+10, picture.MaxPerDex, noisyPicture) })
			others[3].upload(4, "/dexes", smallCSV)
			var all sync.WaitGroup
			all.Go(func() { others[0].send("/games/import") })
			all.Go(func() { others[1].send("/dexes") })
			all.Go(func() { others[2].send("/dexes") })
			all.Go(func() { c.each(func(p *pupil) error { return p.fetch(path.Dir(p.made) + "/export") }) })
			others[3].sendPhotos()
			all.Wait()
		}},
	} {
		b.Run(load.name, func(b *testing.B) {
			c := &class{b: b, data: b.TempDir()}
			c.server = startWeb(b, c.data)
			load.run(c)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(c.server.megabytes(b, "VmHWM"), "peak-RSS-MB")
		})
	}
}

func smallCSV(seed int) string { return japaneseCSV(seed, 10, 8) }

// class is players who all do the same at the same moment.
type class struct {
	b      *testing.B
	data   string
	server *process
	pupils []*pupil
}

type pupil struct {
	visitor
	file posting
	made string // the path of their Pokédex or game
}

func (c *class) another() *class { return &class{b: c.b, server: c.server} }

func (c *class) each(do func(*pupil) error) {
	var all sync.WaitGroup
	for _, p := range c.pupils {
		all.Go(func() {
			if err := do(p); err != nil {
				c.b.Error(err)
			}
		})
	}
	all.Wait()
}

func (c *class) enrol(count int, fileOf func(seed int) string) {
	for seed := range count {
		c.pupils = append(c.pupils, &pupil{visitor: c.server.visit(), file: postingOf(c.b, "file", fileOf(seed))})
	}
}

func (c *class) send(path string) {
	c.each(func(p *pupil) (err error) {
		p.made, err = p.send(path, p.file)
		return err
	})
}

func (c *class) upload(count int, path string, fileOf func(seed int) string) {
	c.enrol(count, fileOf)
	c.send(path)
}

func (c *class) startLargeGames(count int) {
	c.upload(count, "/dexes", csvOf16MB)
	c.each(func(p *pupil) (err error) {
		form := url.Values{"trainer": {"Red"}, "mode": {"safari"}, "dex": {path.Base(p.made)}}
		p.made, err = p.send("/games", posting{webtest.FormType, form.Encode()})
		return err
	})
}

func (c *class) sendPhotos() {
	asJPEG, asPNG := postingOf(c.b, "a.jpg", photoOnItsSide(c.b)), postingOf(c.b, "a.png", picturetest.PNG(photo()))
	c.each(func(p *pupil) error {
		_, jpegErr := p.send(p.made+"/entries/1/picture", asJPEG)
		_, pngErr := p.send(p.made+"/entries/2/picture", asPNG)
		return errors.Join(jpegErr, pngErr)
	})
}

func (c *class) restart() {
	c.server.stop(c.b)
	c.server = startWeb(c.b, c.data)
	for _, p := range c.pupils {
		p.moveTo(c.server)
	}
}

// send returns where the form led.
func (p *pupil) send(path string, form posting) (string, error) {
	answer, err := p.Try(http.MethodPost, path, form.contentType, strings.NewReader(form.body))
	if err == nil && answer.Code != http.StatusSeeOther {
		_, notice, _ := strings.Cut(answer.Body.String(), `id="notice"`)
		err = fmt.Errorf("%s: status %d: %.300s", path, answer.Code, notice)
	}
	return answer.Header().Get("Location"), err
}

func (p *pupil) submit(path string, form url.Values) error {
	_, err := p.send(path, posting{webtest.FormType, form.Encode()})
	return err
}

func (p *pupil) fetch(path string) error {
	request, err := http.NewRequest(http.MethodGet, p.server.url+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Cookie", p.cookie())
	response, err := p.server.transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}
