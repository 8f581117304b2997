// After a swap: the focus goes to the next action, and the result is spoken.

const JOURNAL_LINES = 14;

let before = {};
let announcing;

document.addEventListener("htmx:before:swap", () => {
  const box = find("#map-box");
  before = { id: document.activeElement?.id, page: find("#page"), mapScroll: box?.scrollLeft, panelScroll: find("#panel")?.scrollTop };
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none" || polls(ctx)) return;
  const page = find("#page");
  if (page !== before.page) {
    find("#map-box")?.scrollTo(before.mapScroll ?? 0, 0);
    [...find("#journal-lines").children].slice(JOURNAL_LINES).forEach((line) => line.remove());
    settle(page, ctx.request.submitter);
  }
  announce(page !== before.page ? page : (find("#listing") ?? find("#findings")));
});

function settle(page, pressed) {
  const chosenOnMap = pressed?.name === "cell" && pressed.closest(".map");
  const samePage = page.dataset.page === before.page.dataset.page && !before.page.querySelector(".question") && !find(".question");
  if (!samePage || page.dataset.page === "hunt") scrollTo(0, 0);
  // On the hunt page the next action changes with each move; elsewhere it tends to be the same again.
  const again = page.dataset.page !== "hunt" && document.getElementById(before.id || pressed?.id);
  const target = [
    chosenOnMap && find("#map-stop"),
    find("#notice"),
    find(".question [data-next]"),
    again,
    samePage && page.dataset.page === "farm" && before.id !== "follow-advice" && find("#panel"),
    page.dataset.page !== "hunt" && find("#follow-advice"),
    find("main [data-next]:enabled"),
    find("main button:enabled"),
  ].find((element) => element && !element.disabled);
  if (target === again) find("#panel")?.scrollTo(0, before.panelScroll ?? 0);
  target?.focus({ preventScroll: page.dataset.page === "hunt" || Boolean(page.dataset.throw) || target.id === "panel" });
  if (chosenOnMap) {
    const panelRidesAlong = getComputedStyle(find("#panel")).position === "sticky";
    find(panelRidesAlong ? "#map-box" : "#panel-title").scrollIntoView({ block: panelRidesAlong ? "start" : "nearest" });
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    page.dataset.announce = `${find("#panel-title").textContent}. Its actions follow the map.`;
  }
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
