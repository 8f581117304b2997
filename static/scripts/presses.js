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
