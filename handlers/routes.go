package handlers

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/picture"
)

// body is what a route takes in.
type body struct {
	limit  int64
	upload bool // the handler reads it, with receive
	makes  bool // a game, a Pokédex or a challenge, through asAuthor
}

// An upload has room for its other fields.
var (
	noBody     = body{}
	formBody   = body{limit: 16 << 10}
	makeBody   = body{limit: formBody.limit, makes: true}
	listBody   = body{limit: 256 << 10} // a whole club's names
	dexBody    = body{limit: picture.MaxZipBytes + formBody.limit, upload: true, makes: true}
	importBody = body{limit: savefile.MaxBytes + savefile.MaxPictureBytes + formBody.limit, upload: true, makes: true}
	entryBody  = body{limit: 2 * picture.MaxBytes, upload: true} // so that a picture that is too large does not take the typed text with it
)

// route is an address. One that takes a form answers GET too, since the browser's history leads there.
type route struct {
	path      string
	get, post handler // post is nil where there is no form
	takes     body
}

func (s *server) routes() []route {
	return slices.Concat(s.dailyRoutes(), []route{
		{"/{$}", s.home, nil, noBody},
		{"/healthz", s.health, nil, noBody},
		{"/help", help, nil, noBody},
		{"/lab", s.lab, nil, noBody},
		{"/settings", showSettings, s.saveSettings, formBody},
		{"/language", leadsTo("/settings"), s.chooseLanguage, formBody},

		{"/games", leadsTo("/"), s.createGame, makeBody},
		{"/games/import", leadsTo("/account"), s.importGame, importBody},
		{"/games/{id}", with(s.loadGame, openGame), nil, noBody},
		{"/games/{id}/{$}", with(s.loadGame, openGame), nil, noBody},
		{"/games/{id}/{page}", with(s.loadGame, s.gamePage), nil, noBody},
		{"/games/{id}/pokedex/{entry}", with(s.loadGame, s.entryPage), nil, noBody},
		{"/games/{id}/export", with(s.loadGame, s.exportGame), nil, noBody},
		{"/games/{id}/statistics.csv", with(s.loadGame, s.downloadStatistics), nil, noBody},
		{"/games/{id}/moves/{move}", with(s.loadGame, openGame), s.move, formBody},
		{"/games/{id}/again", with(s.loadGame, openGame), with(s.loadGame, s.playAgain), makeBody},
		{"/games/{id}/challenge", with(s.loadGame, openGame), with(s.loadGame, s.challengeAFriend), makeBody},
		{"/games/{id}/delete", s.deleteGame, s.deleteGame, formBody},

		{"/challenges", s.listChallenges, s.createChallenge, makeBody},
		{"/c", s.findByCode, nil, noBody},
		{"/C/{code}", s.onChallenge(openChallenge), nil, noBody},
		{"/c/{code}", s.onChallenge(s.challengePage), nil, noBody},
		{"/c/{code}/{$}", s.onChallenge(openChallenge), nil, noBody},
		{"/c/{code}/board", s.board, nil, noBody},
		{"/c/{code}/qr.png", s.onChallenge(s.challengeQR), nil, noBody},
		{"/c/{code}/play", s.onChallenge(openChallenge), s.onChallenge(s.joinChallenge), makeBody},
		{"/c/{code}/entries/{attempt}", s.onChallenge(s.attemptsThrows), nil, noBody},
		{"/c/{code}/name", s.onChallenge(openChallenge), s.onChallenge(s.renameAttempt), formBody},
		{"/c/{code}/debrief", s.onChallenge(s.debrief), nil, noBody},
		{"/c/{code}/throws.csv", s.asHost(s.downloadThrows), nil, noBody},
		{"/c/{code}/reviews", s.asHost(openChallenge), s.asHost(s.holdReviews), formBody},
		{"/c/{code}/results.csv", s.asHost(s.downloadResults), nil, noBody},
		{"/c/{code}/close", s.asHost(askAboutClosing), s.asHost(s.closeChallenge), formBody},
		{"/c/{code}/delete", s.asHost(s.deleteChallenge), s.asHost(s.deleteChallenge), formBody},
		{"/c/{code}/entries", s.asHost(s.listEntries), nil, noBody},
		{"/c/{code}/entries/{attempt}/hide", s.asHost(openChallenge), s.asHost(s.hideEntry), formBody},
		{"/c/{code}/entries/{attempt}/remove", s.asHost(s.removeEntry), s.asHost(s.removeEntry), formBody},

		{"/clubs", s.listClubs, s.createClub, makeBody},
		{"/club/{code}", s.onClub(s.clubPage), nil, noBody},
		{"/club/{code}/{$}", s.onClub(openClub), nil, noBody},
		{"/club/{code}/qr.png", s.onClub(s.clubQR), nil, noBody},
		{"/club/{code}/join", s.onClub(openClub), s.onClub(s.joinClub), makeBody},
		{"/club/{code}/leave", s.onClub(s.leaveClub), s.onClub(s.leaveClub), formBody},
		{"/club/{code}/table.csv", s.asClubHost(s.downloadTable), nil, noBody},
		{"/club/{code}/lock", s.asClubHost(openClub), s.asClubHost(s.lockClub), formBody},
		{"/club/{code}/delete", s.asClubHost(s.deleteClub), s.asClubHost(s.deleteClub), formBody},
		{"/club/{code}/cards", s.asClubHost(s.printCards), nil, noBody},
		{"/club/{code}/members", s.asClubHost(s.listMembers), s.asClubHost(s.addMembers), listBody},
		{"/club/{code}/members/{member}", s.onMember(s.showMember), s.onMember(s.changeMember), formBody},
		{"/club/{code}/members/{member}/card", s.onMember(s.replaceCard), s.onMember(s.replaceCard), formBody},
		{"/seat/{card}", s.takeSeat, s.takeSeat, makeBody},
		{"/seat/{card}/qr.png", s.seatQR, nil, noBody},

		{"/trainer", with(s.loadCard, s.trainersCard), nil, noBody},

		{"/dexes", offersUpload(s.uploadPage), s.uploadDex, dexBody},
		{"/dexes/new", leadsTo("/dexes"), s.startEmptyDex, makeBody},
		{"/dexes/sample.txt", downloadSample, nil, noBody},
		{"/dexes/{id}", s.previewDex, nil, noBody},
		{"/dexes/{id}/{file}", s.downloadDex, nil, noBody},
		{"/dexes/{id}/reading", with(s.findDex, leadsUp), with(s.ownDex, s.correctReading), formBody},
		{"/dexes/{id}/name", with(s.findDex, leadsUp), with(s.ownDex, s.renameDex), formBody},
		{"/dexes/{id}/share", with(s.findDex, leadsUp), s.shareDex, formBody},
		{"/dexes/{id}/delete", s.deleteDex, s.deleteDex, formBody},
		{"/dexes/{id}/spare-pictures/delete", with(s.ownDex, s.deleteSparePictures), with(s.ownDex, s.deleteSparePictures), formBody},
		{"/dexes/{id}/file", s.uploadPage, s.uploadDex, dexBody},
		{"/dexes/{id}/copy", with(s.findDex, leadsUp), s.copyDex, makeBody},
		{"/dexes/{id}/entries", s.entryForm, s.saveEntry, entryBody},
		{"/dexes/{id}/entries/{entry}", s.entryForm, s.saveEntry, entryBody},
		{"/dexes/{id}/entries/{entry}/delete", with(s.openEntry, s.deleteEntry), with(s.openEntry, s.deleteEntry), formBody},
		{"/dexes/{id}/entries/{entry}/picture", with(s.findDex, leadsUp), s.uploadPicture, entryBody},
		{"/dexes/{id}/entries/{entry}/picture/delete", with(s.openEntry, s.removePicture), with(s.openEntry, s.removePicture), formBody},
		{"/pictures/{picture}", s.servePicture, nil, noBody},
		{"/pictures/{picture}/shiny", s.serveShinyPicture, nil, noBody},
		{"/shared/{token}", s.previewDex, nil, noBody},
		{"/shared/{token}/copy", leadsTo("/dexes"), s.copyDex, makeBody},
		{"/shared/{token}/{file}", s.downloadDex, nil, noBody},

		{"/account", offersUpload(s.account), nil, noBody},
		{"/account/code", with(s.askedPlayer, s.askAboutCode), with(s.askedPlayer, s.newRecoveryCode), formBody},
		{"/account/recover", s.resumeSignIn, s.signIn, formBody},
		{"/account/sign-out", s.signOut, s.signOut, formBody},
		{"/account/sign-out-others", s.signOutOthers, s.signOutOthers, formBody},
		{"/account/delete", s.deletePlayer, s.deletePlayer, formBody},

		{"/assets/{version}/{name...}", serveAsset, nil, noBody},
		{"/favicon.ico", serveFavicon, nil, noBody},
		{"/sprites/{number}/{look}", s.serveSprite, nil, noBody},
	})
}

// dailyRoutes are the same for each mode's Daily, under /trek and /daily.
func (s *server) dailyRoutes() (routes []route) {
	for _, path := range challenge.DailyPaths {
		routes = append(routes, []route{
			{path, s.onChallenge(s.challengePage), nil, noBody},
			{path + "/play", leadsTo(path), s.onChallenge(s.joinChallenge), makeBody},
			{path + "/{date}", s.onChallenge(s.challengePage), nil, noBody},
			{path + "/{date}/board", s.board, nil, noBody},
			{path + "/{date}/play", s.onChallenge(openChallenge), s.onChallenge(s.joinChallenge), makeBody},
			{path + "/{date}/name", s.onChallenge(openChallenge), s.onChallenge(s.renameAttempt), formBody},
			{path + "/{date}/debrief", s.onChallenge(s.debrief), nil, noBody},
			{path + "/{date}/entries/{attempt}", s.onChallenge(s.attemptsThrows), nil, noBody},
		}...)
	}
	return routes
}
