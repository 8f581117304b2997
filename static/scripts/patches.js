// A page says what it shows, and the reply to its move leaves out what that did
// not change. htmx keeps those parts, and this brings them up to date.

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const shown = find("#page")?.dataset.shown;
  if (shown) ctx.request.headers["Tallgrass-Shown"] = shown;
});

// This runs before swaps.js, which comes later by name.
document.addEventListener("htmx:after:swap", () => {
  const turn = find("#page")?.dataset.turn;
  if (!turn) return;
  delete find("#page").dataset.turn;
  for (const field of document.querySelectorAll('#page [name="turn"]')) field.setAttribute("value", turn);
  find("[data-just-pressed]")?.removeAttribute("data-just-pressed");
  patchMap(find("#map-patch"));
});

function patchMap(patch) {
  if (!patch) return;
  // The arrow keys may have moved the map's tab stop.
  find('.map [tabindex="0"]')?.setAttribute("tabindex", -1);
  find("#map-stop").removeAttribute("tabindex");
  for (const part of [...patch.content.children]) {
    if (part.matches("button")) part.value.split(" ").forEach((cell) => patchCell(cell, part.cloneNode()));
    else find(`#${part.id}`).replaceWith(part);
  }
  patch.remove();
}

function patchCell(cell, button) {
  button.value = cell;
  button.ariaLabel = `${cell.replace(",", ", ")}: ${button.ariaLabel}`;
  find(`.map [value="${cell}"]`).replaceWith(button);
}
