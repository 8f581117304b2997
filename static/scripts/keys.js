// Keys: the arrows on the map, and single keys for whatever has a data-key.

const MAP_SIZE = 16;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-MAP_SIZE, 0], End: [MAP_SIZE, 0] };

function moveOnMap(cell, step) {
  const [x, y] = cell.value.split(",").map((at, axis) => Math.min(Math.max(Number(at) + step[axis], 0), MAP_SIZE - 1));
  const next = find(`.map [value="${x},${y}"]`);
  find('.map button:not([tabindex="-1"])').tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

// On a Trek the arrows go from spot to spot, and from the balls back to the chosen one.
function moveOnTrail(from, [across, down]) {
  const lane = Math.min(Math.max((from.value % 3) + across, 0), 2);
  find(`.trail [value="${(Math.floor(from.value / 3) - down) * 3 + lane}"]`)?.focus();
}

document.addEventListener("keydown", (event) => {
  // The Enter that ends an input method's word sends no form. Safari marks it only by its keyCode.
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229) && event.target.matches("input")) event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  if (event.target.matches(".map button") && STEPS[event.key]) {
    event.preventDefault();
    moveOnMap(event.target, STEPS[event.key]);
  } else if (event.target.matches(".trail button, .trek-panel button") && STEPS[event.key]) {
    event.preventDefault();
    moveOnTrail(event.target.closest(".trail button") ?? find(".trail [aria-current]"), STEPS[event.key]);
  } else if (event.key === "Escape") {
    find(".question #cancel")?.click();
  } else if (!event.repeat && !("keysOff" in document.documentElement.dataset) && /^\w$/.test(event.key)) {
    const selector = `[data-key="${event.key.toUpperCase()}"]`;
    const digitsChooseBalls = find(".balls") && /\d/.test(event.key);
    (find(`main ${selector}`) ?? (digitsChooseBalls ? null : find(selector)))?.click();
  }
});
