// What htmx does not do: focus, announcements, keys, lost connections and
// uploads. Every page works without this file.
"use strict";

const find = (selector) => document.querySelector(selector);
const JOURNAL_LINES = 14;
const MAP_SIZE = 16;

// After a swap: the focus goes to the next action, and the result is spoken.

let before = {};
let announcing;

document.addEventListener("htmx:before:swap", () => {
  const box = find("#map-box");
  before = { id: document.activeElement?.id, page: find("#page"), mapScroll: box?.scrollLeft, panelScroll: find("#panel")?.scrollTop };
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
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

// A double click must not press whatever has taken the first button's place.

let lastPressed;

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("#page button, #page a");
  if (!pressed) return;
  const repeatable = pressed.id && pressed.id === lastPressed?.id && !pressed.closest(".hunt") && pressed.id !== "follow-advice";
  if (event.detail > 1 && lastPressed && !lastPressed.isConnected && !repeatable) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  lastPressed = pressed;
}, true);

// A request that failed says so. Sending a move again is safe: it carries its turn.

function reportTrouble(message, retry) {
  const banner = find("#trouble");
  banner.hidden = false;
  banner.querySelector("p").textContent = message;
  banner.querySelector("button").onclick = () => {
    banner.hidden = true;
    retry();
  };
  banner.querySelector("button").focus();
}

const NO_ANSWER = "The server did not answer. Your game is safe up to the last move that you saw.";

function resend({ sourceElement, request }) {
  return () => (sourceElement.isConnected ? sourceElement.requestSubmit(request.submitter) : location.reload());
}

document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && reportTrouble(NO_ANSWER, resend(ctx)));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  find("#trouble").hidden = true;
  if (ctx.response.status < 400 || [409, 422].includes(ctx.response.status)) return;
  event.preventDefault();
  const ours = ctx.response.headers.get("Content-Type")?.startsWith("text/plain");
  reportTrouble(ours ? ctx.text : NO_ANSWER, resend(ctx));
});

// Keys: the arrows on the map, and single keys for whatever has a data-key.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-MAP_SIZE, 0], End: [MAP_SIZE, 0] };

function moveOnMap(cell, step) {
  const [x, y] = cell.value.split(",").map((at, axis) => Math.min(Math.max(Number(at) + step[axis], 0), MAP_SIZE - 1));
  const next = find(`.map [value="${x},${y}"]`);
  find('.map button:not([tabindex="-1"])').tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  if (event.target.matches(".map button") && STEPS[event.key]) {
    event.preventDefault();
    moveOnMap(event.target, STEPS[event.key]);
  } else if (event.key === "Escape") {
    find(".question #cancel")?.click();
  } else if (event.repeat && event.key === "Enter" && event.target.closest(".hunt")) {
    event.preventDefault();
  } else if (!event.repeat && !("keysOff" in document.documentElement.dataset) && /^\w$/.test(event.key)) {
    const selector = `[data-key="${event.key.toUpperCase()}"]`;
    const digitsChooseBalls = find(".balls") && /\d/.test(event.key);
    (find(`main ${selector}`) ?? (digitsChooseBalls ? null : find(selector)))?.click();
  }
});

// In the Lab, a typed rate is no longer the chosen species', and full HP stays full as the maximum is typed.

let atFullHP;

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("#attempt #max_hp")) atFullHP = target.value === find("#hp").value;
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("#attempt #rate")) find("#lab-species").value = "";
  if (target.matches("#attempt #max_hp") && atFullHP) find("#hp").value = target.value;
});

// Uploads go by XMLHttpRequest, which unlike fetch reports its progress.

function upload(form, submitter) {
  const progress = form.querySelector("progress") ?? document.createElement("progress");
  const request = new XMLHttpRequest();
  form.dataset.busy = "";
  progress.hidden = false;
  request.open("POST", form.action);
  request.responseType = "document";
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / total);
  request.upload.onload = () => progress.removeAttribute("value");
  request.onloadend = () => {
    if (request.status === 200) return location.assign(request.responseURL);
    delete form.dataset.busy;
    progress.hidden = true;
    if (![413, 422].includes(request.status) || !request.response?.querySelector("#notice")) {
      const message = request.response?.querySelector("#notice")?.textContent ?? "The upload did not get through.";
      return reportTrouble(message, () => upload(form, submitter));
    }
    find("main").replaceWith(request.response.querySelector("main"));
    find("#notice").focus();
  };
  request.send(new FormData(form, submitter));
}

// Forms outside a game have no turn to tell a second click from the first, so they are sent once.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if ("busy" in form.dataset) return event.preventDefault();
  form.dataset.busy = "";
  if (!("upload" in form.dataset)) return setTimeout(() => delete form.dataset.busy, 3000);
  event.preventDefault();
  upload(form, event.submitter);
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const zone = find(".drop");
    if (!zone || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", type === "dragover");
    if (type !== "drop") return;
    zone.control.files = event.dataTransfer.files;
    zone.control.form.requestSubmit();
  });
}
