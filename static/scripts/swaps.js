// After a swap: the page stays where it was, the focus goes to the next action,
// and the result is spoken.

const OLD_JOURNAL_LINES = "#journal-lines > :is(.day ~ :not(.day), [data-minor]:nth-child(n+4), :nth-child(n+15))";

let before = {};
let announcing;

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  // A question only interrupts: its answer leads back to where the player was.
  if (find(".question")) return;
  const pressed = ctx.request.submitter;
  before = {
    page: find("#page")?.dataset.page,
    meeting: Boolean(find(".balls")),
    id: pressed?.id || document.activeElement?.id,
    cell: pressedByKey && document.activeElement?.matches(".map button") ? document.activeElement.value : null,
    box: pressed?.getBoundingClientRect(),
    scroll: scrollY,
    mapScroll: find("#map-box")?.scrollLeft,
    panel: find("#panel-title")?.textContent,
    panelScroll: find("#panel")?.scrollTop,
  };
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none" || polls(ctx)) return;
  if (ctx.target.id !== "page") return announce(find("#listing, #findings, #would-be"));
  const page = find("#page");
  // Looking at a Trek's spot moves nothing, so the ball can be pressed at once.
  if ("looks" in ctx.sourceElement.dataset) return showSpot(page);
  swappedSincePress = true;
  document.querySelectorAll(OLD_JOURNAL_LINES).forEach((line) => line.remove());
  refresh(page);
  settle(page, ctx.request.submitter);
  announce(page);
});

function showSpot(page) {
  (find(".balls [autofocus]") ?? find(".trail [aria-current]"))?.focus({ preventScroll: true });
  page.dataset.announce = find("#trek-panel")?.innerText ?? "";
  announce(page);
}

// A morph keeps elements, and with them what was typed, scrolled and already animated.
function refresh(page) {
  page.querySelectorAll("form").forEach((form) => form.reset());
  document.body.classList.add("unanimated");
  document.getAnimations(); // applies the class, so that taking it off starts each animation again
  document.body.classList.remove("unanimated");
  page.dataset.swapped = "";
  find(".day-news")?.scrollTo(0, 0);
}

function settle(page, pressed) {
  const samePage = page.dataset.page === before.page && !find(".question");
  const again = samePage && before.id ? document.getElementById(before.id) : null;
  again?.toggleAttribute("data-just-pressed", true);
  if (!samePage || (find(".balls") && !before.meeting) || find("[data-fresh] [data-bankrupt]")) scrollTo(0, 0);
  else stayPut(again);
  if (find(".question")) keepYesAway();
  // After a build a finger wants to see the map, and a key goes on in the panel.
  const built = pressed?.closest("[data-builds]") && !pressedByKey && find("#map-stop") && !find("#notice");
  if (built || pressed?.closest(".map")) return showChosenCell(page);
  // A single key, pressed on the map, leaves the player there: the next Enter is meant for that cell.
  const cell = samePage && before.cell && !find("#notice") && find(`.map [value="${before.cell}"]`);
  if (cell) return moveOnMap(cell, [0, 0]);

  const target = nextAction(page, samePage, again);
  const focused = document.activeElement;
  whenRevealed(target, () => {
    // A playback that hides the focused button drops the focus. Anywhere else, the player has moved it.
    if (![focused, document.body].includes(document.activeElement)) return;
    target.focus({ preventScroll: true });
    // Under a finger nothing scrolls while the button is still there. A key must never press what is out of sight.
    const fingerStays = !pressedByKey && (page.dataset.page === "farm" || again);
    if (target.id !== "panel" && !fingerStays) target.scrollIntoView({ block: "nearest" });
  });
}

function stayPut(again) {
  // A page that got shorter would slide down under the finger.
  const lacking = before.scroll + innerHeight - document.documentElement.scrollHeight;
  if (again && lacking > 0) find("main").style.minHeight = `${find("main").offsetHeight + lacking}px`;
  scrollTo(0, before.scroll);
  find("#map-box")?.scrollTo(before.mapScroll ?? 0, 0);
  find("#panel")?.scrollTo(0, find("#panel-title").textContent === before.panel ? before.panelScroll : 0);
  // For what no room was kept for, such as a refusal, the page gives way and not the button.
  if (again?.matches("main button:not(.map *)") && find("#notice, #panel, .ware")) {
    scrollBy(0, again.getBoundingClientRect().top - before.box?.top || 0);
  }
}

// A question is no safeguard if its "yes" comes up under the finger.
function keepYesAway() {
  const yes = find("#confirm").getBoundingClientRect();
  if (yes.top < before.box?.bottom && yes.bottom > before.box?.top) find(".question").classList.add("stepped-aside");
}

// On the hunt page the next action changes with each move; elsewhere it tends to be the same again.
function nextAction(page, samePage, again) {
  const hunting = page.dataset.page === "hunt";
  return [
    find("#notice"),
    find(".question [data-next]"),
    find("[data-fresh] [data-bankrupt]") && find("#end-day"),
    !hunting && again,
    samePage && before.id !== "follow-advice" && find("#panel"),
    samePage && again?.closest(".ware"),
    !hunting && find("#follow-advice"),
    find("main [data-next]:not(:disabled)"),
    find("main button:enabled"),
  ].find((element) => element && !element.disabled);
}

function whenRevealed(element, act) {
  if (element && !isHidden(element)) return act();
  const cover = element?.closest(".reveal");
  // The next move cancels an unfinished playback, and its own takes over.
  cover?.getAnimations()[0]?.finished.then(act, () => {});
}

function showChosenCell(page) {
  const panelRidesAlong = getComputedStyle(find("#panel")).position === "sticky";
  find("#map-stop").focus({ preventScroll: true });
  find(panelRidesAlong ? "#map-box" : "#panel-title").scrollIntoView({ block: panelRidesAlong ? "start" : "nearest" });
  find("#map-stop").scrollIntoView({ block: "nearest", inline: "nearest" });
  page.dataset.announce = page.dataset.cellChosen.replace("{title}", find("#panel-title").textContent);
}

// The words wait for the playback, so that they do not give the throw away.
function announce(swapped) {
  const reveal = swapped?.querySelector(".reveal");
  const delay = reveal ? parseFloat(getComputedStyle(reveal).animationDelay) * 1000 : 0;
  clearTimeout(announcing);
  find("#live").textContent = "";
  announcing = setTimeout(() => {
    find("#live").textContent = swapped?.dataset.announce ?? "";
    find(".hunt #win")?.scrollIntoView({ block: "nearest" });
  }, delay + 50);
}

// A page that the browser kept in memory may be behind the game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
