// Sharing: one tap shares a text on a phone, and copies it elsewhere.

async function share(button) {
  const field = document.getElementById(button.dataset.shares);
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ text: field.value }).catch(() => {}); // closing the sheet is no failure
  }
  field.select();
  copySelection(button);
}

function copySelection(button) {
  // Unlike navigator.clipboard, this also works on a home network's plain HTTP.
  const copied = document.execCommand("copy");
  if (copied) button.focus();
  button.textContent = find("#live").textContent = copied ? button.dataset.copied : button.dataset.selected;
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.shares) share(target);
  if (!target.dataset.copies) return;
  getSelection().selectAllChildren(document.getElementById(target.dataset.copies));
  copySelection(target);
});

// A closing time is typed by the host's own clock.
find("[data-own-zone]")?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
