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

type route struct {
	pattern string
	handler handler
	takes   body
}

func (s *server) routes() []route {
	return slices.Concat(s.dailyRoutes(), []route{
		{"GET /{$}", s.home, noBody},
		{"GET /healthz", s.health, noBody},
		{"GET /help", help, noBody},
		{"GET /lab", s.lab, noBody},
		{"GET /settings", showSettings, noBody},
		{"POST /settings", s.saveSettings, formBody},
		{"GET /language", leadsTo("/settings"), noBody},
		{"POST /language", s.chooseLanguage, formBody},

		{"GET /games", leadsTo("/"), noBody},
		{"POST /games", s.createGame, makeBody},
		{"GET /games/import", leadsTo("/account"), noBody},
		{"POST /games/import", s.importGame, importBody},
		{"GET /games/{id}", s.openGame, noBody},
		{"GET /games/{id}/{$}", s.openGame, noBody},
		{"GET /games/{id}/{page}", s.gamePage, noBody},
		{"GET /games/{id}/pokedex/{entry}", s.entryPage, noBody},
		{"GET /games/{id}/export", s.exportGame, noBody},
		{"GET /games/{id}/statistics.csv", s.downloadStatistics, noBody},
		{"GET /games/{id}/moves/{move}", s.openGame, noBody},
		{"POST /games/{id}/moves/{move}", s.move, formBody},
		{"GET /games/{id}/again", s.openGame, noBody},
		{"POST /games/{id}/again", s.playAgain, makeBody},
		{"GET /games/{id}/challenge", s.openGame, noBody},
		{"POST /games/{id}/challenge", s.challengeAFriend, makeBody},
		{"GET /games/{id}/delete", s.deleteGame, noBody},
		{"POST /games/{id}/delete", s.deleteGame, formBody},

		{"GET /challenges", s.listChallenges, noBody},
		{"POST /challenges", s.createChallenge, makeBody},
		{"GET /c", s.findByCode, noBody},
		{"GET /C/{code}", s.onChallenge(openChallenge), noBody},
		{"GET /c/{code}", s.onChallenge(s.challengePage), noBody},
		{"GET /c/{code}/{$}", s.onChallenge(openChallenge), noBody},
		{"GET /c/{code}/board", s.board, noBody},
		{"GET /c/{code}/qr.png", s.onChallenge(s.challengeQR), noBody},
		{"GET /c/{code}/play", s.onChallenge(openChallenge), noBody},
		{"POST /c/{code}/play", s.onChallenge(s.joinChallenge), makeBody},
		{"GET /c/{code}/entries/{attempt}", s.onChallenge(s.attemptsThrows), noBody},
		{"GET /c/{code}/name", s.onChallenge(openChallenge), noBody},
		{"POST /c/{code}/name", s.onChallenge(s.renameAttempt), formBody},
		{"GET /c/{code}/debrief", s.onChallenge(s.debrief), noBody},
		{"GET /c/{code}/throws.csv", s.asHost(s.downloadThrows), noBody},
		{"GET /c/{code}/reviews", s.asHost(openChallenge), noBody},
		{"POST /c/{code}/reviews", s.asHost(s.holdReviews), formBody},
		{"GET /c/{code}/results.csv", s.asHost(s.downloadResults), noBody},
		{"GET /c/{code}/close", s.asHost(askAboutClosing), noBody},
		{"POST /c/{code}/close", s.asHost(s.closeChallenge), formBody},
		{"GET /c/{code}/delete", s.asHost(s.deleteChallenge), noBody},
		{"POST /c/{code}/delete", s.asHost(s.deleteChallenge), formBody},
		{"GET /c/{code}/entries", s.asHost(s.listEntries), noBody},
		{"GET /c/{code}/entries/{attempt}/hide", s.asHost(openChallenge), noBody},
		{"POST /c/{code}/entries/{attempt}/hide", s.asHost(s.hideEntry), formBody},
		{"GET /c/{code}/entries/{attempt}/remove", s.asHost(s.removeEntry), noBody},
		{"POST /c/{code}/entries/{attempt}/remove", s.asHost(s.removeEntry), formBody},

		{"GET /clubs", s.listClubs, noBody},
		{"POST /clubs", s.createClub, makeBody},
		{"GET /club/{code}", s.onClub(s.clubPage), noBody},
		{"GET /club/{code}/{$}", s.onClub(openClub), noBody},
		{"GET /club/{code}/qr.png", s.onClub(s.clubQR), noBody},
		{"GET /club/{code}/join", s.onClub(openClub), noBody},
		{"POST /club/{code}/join", s.onClub(s.joinClub), makeBody},
		{"GET /club/{code}/leave", s.onClub(s.leaveClub), noBody},
		{"POST /club/{code}/leave", s.onClub(s.leaveClub), formBody},
		{"GET /club/{code}/table.csv", s.asClubHost(s.downloadTable), noBody},
		{"GET /club/{code}/lock", s.asClubHost(openClub), noBody},
		{"POST /club/{code}/lock", s.asClubHost(s.lockClub), formBody},
		{"GET /club/{code}/delete", s.asClubHost(s.deleteClub), noBody},
		{"POST /club/{code}/delete", s.asClubHost(s.deleteClub), formBody},
		{"GET /club/{code}/cards", s.asClubHost(s.printCards), noBody},
		{"GET /club/{code}/members", s.asClubHost(s.listMembers), noBody},
		{"POST /club/{code}/members", s.asClubHost(s.addMembers), listBody},
		{"GET /club/{code}/members/{member}", s.onMember(s.showMember), noBody},
		{"POST /club/{code}/members/{member}", s.onMember(s.changeMember), formBody},
		{"GET /club/{code}/members/{member}/card", s.onMember(s.replaceCard), noBody},
		{"POST /club/{code}/members/{member}/card", s.onMember(s.replaceCard), formBody},
		{"GET /seat/{card}", s.takeSeat, noBody},
		{"POST /seat/{card}", s.takeSeat, makeBody},
		{"GET /seat/{card}/qr.png", s.seatQR, noBody},

		{"GET /trainer", s.trainersCard, noBody},

		{"GET /dexes", offersUpload(s.uploadPage), noBody},
		{"POST /dexes", s.uploadDex, dexBody},
		{"GET /dexes/new", leadsTo("/dexes"), noBody},
		{"POST /dexes/new", s.startEmptyDex, makeBody},
		{"GET /dexes/sample.txt", downloadSample, noBody},
		{"GET /dexes/{id}", s.previewDex, noBody},
		{"GET /dexes/{id}/{file}", s.downloadDex, noBody},
		{"GET /dexes/{id}/reading", s.leadsUp, noBody},
		{"POST /dexes/{id}/reading", s.correctReading, formBody},
		{"GET /dexes/{id}/name", s.leadsUp, noBody},
		{"POST /dexes/{id}/name", s.renameDex, formBody},
		{"GET /dexes/{id}/share", s.leadsUp, noBody},
		{"POST /dexes/{id}/share", s.shareDex, formBody},
		{"GET /dexes/{id}/delete", s.deleteDex, noBody},
		{"POST /dexes/{id}/delete", s.deleteDex, formBody},
		{"GET /dexes/{id}/spare-pictures/delete", s.deleteSparePictures, noBody},
		{"POST /dexes/{id}/spare-pictures/delete", s.deleteSparePictures, formBody},
		{"GET /dexes/{id}/file", s.uploadPage, noBody},
		{"POST /dexes/{id}/file", s.uploadDex, dexBody},
		{"GET /dexes/{id}/copy", s.leadsUp, noBody},
		{"POST /dexes/{id}/copy", s.copyDex, makeBody},
		{"GET /dexes/{id}/entries", s.entryForm, noBody},
		{"POST /dexes/{id}/entries", s.saveEntry, entryBody},
		{"GET /dexes/{id}/entries/{entry}", s.entryForm, noBody},
		{"POST /dexes/{id}/entries/{entry}", s.saveEntry, entryBody},
		{"GET /dexes/{id}/entries/{entry}/delete", s.deleteEntry, noBody},
		{"POST /dexes/{id}/entries/{entry}/delete", s.deleteEntry, formBody},
		{"GET /dexes/{id}/entries/{entry}/picture", s.leadsUp, noBody},
		{"POST /dexes/{id}/entries/{entry}/picture", s.uploadPicture, entryBody},
		{"GET /dexes/{id}/entries/{entry}/picture/delete", s.removePicture, noBody},
		{"POST /dexes/{id}/entries/{entry}/picture/delete", s.removePicture, formBody},
		{"GET /pictures/{picture}", s.servePicture, noBody},
		{"GET /pictures/{picture}/shiny", s.serveShinyPicture, noBody},
		{"GET /shared/{token}", s.previewDex, noBody},
		{"GET /shared/{token}/copy", leadsTo("/dexes"), noBody},
		{"POST /shared/{token}/copy", s.copyDex, makeBody},
		{"GET /shared/{token}/{file}", s.downloadDex, noBody},

		{"GET /account", offersUpload(s.account), noBody},
		{"GET /account/code", s.askAboutCode, noBody},
		{"POST /account/code", s.newRecoveryCode, formBody},
		{"GET /account/recover", s.resumeSignIn, noBody},
		{"POST /account/recover", s.signIn, formBody},
		{"GET /account/sign-out", s.signOut, noBody},
		{"POST /account/sign-out", s.signOut, formBody},
		{"GET /account/sign-out-others", s.signOutOthers, noBody},
		{"POST /account/sign-out-others", s.signOutOthers, formBody},
		{"GET /account/delete", s.deletePlayer, noBody},
		{"POST /account/delete", s.deletePlayer, formBody},

		{"GET /assets/{version}/{name...}", serveAsset, noBody},
		{"GET /favicon.ico", serveFavicon, noBody},
		{"GET /sprites/{number}/{look}", s.serveSprite, noBody},
		{"/", notFound, formBody},
	})
}

// dailyRoutes are the same for each mode's Daily, under /trek and /daily.
func (s *server) dailyRoutes() (routes []route) {
	for _, path := range challenge.DailyPaths {
		routes = append(routes, []route{
			{"GET " + path, s.onChallenge(s.challengePage), noBody},
			{"GET " + path + "/play", leadsTo(path), noBody},
			{"POST " + path + "/play", s.onChallenge(s.joinChallenge), makeBody},
			{"GET " + path + "/{date}", s.onChallenge(s.challengePage), noBody},
			{"GET " + path + "/{date}/board", s.board, noBody},
			{"GET " + path + "/{date}/play", s.onChallenge(openChallenge), noBody},
			{"POST " + path + "/{date}/play", s.onChallenge(s.joinChallenge), makeBody},
			{"GET " + path + "/{date}/name", s.onChallenge(openChallenge), noBody},
			{"POST " + path + "/{date}/name", s.onChallenge(s.renameAttempt), formBody},
			{"GET " + path + "/{date}/debrief", s.onChallenge(s.debrief), noBody},
			{"GET " + path + "/{date}/entries/{attempt}", s.onChallenge(s.attemptsThrows), noBody},
		}...)
	}
	return routes
}
