// A press counts only if the player can have meant it: not on what a playback
// still hides, and not as the second half of a double press. A button whose move
// is cheap, and is repeated on purpose, opts out of the latter with data-repeats.

const isHidden = (element) => getComputedStyle(element).visibility === "hidden";

let swappedSincePress = false;
let pressedByKey = false;

// The style sheet's pause keeps a pointer off a new page, and this holds keys to the same pause.
function isSecondHalf(pressed, clicks) {
  if (pressed.matches("[data-repeats][data-just-pressed]")) return false;
  if (clicks > 0) return clicks > 1 && swappedSincePress;
  return pressed.closest("main")?.getAnimations().length > 0;
}

// The key 1 and "Play on" both lead to the hunt, where a second press would be a move.
if (document.referrer.includes("/games/")) find('[data-page="hunt"]')?.toggleAttribute("data-swapped", true);

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("#page button, #page a");
  if (!pressed) return;
  if (isHidden(pressed) || isSecondHalf(pressed, event.detail)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  swappedSincePress = false;
  pressedByKey = event.detail === 0;
}, true);

document.addEventListener("keydown", (event) => {
  const held = event.repeat && event.key === "Enter";
  if (held && event.target.matches("#page :is(button, a):not([data-repeats])")) event.preventDefault();
});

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
