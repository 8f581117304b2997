// The Lab's form is never swapped, so that typing goes on undisturbed. A reply
// counts only while the form is as it was sent, and then fills in its fields.

const labState = (form) => new URLSearchParams(new FormData(form)).toString();

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "attempt") ctx.labState = labState(ctx.sourceElement);
});

document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: form, labState: sent, text } = event.detail.ctx;
  if (!sent) return;
  if (labState(form) !== sent) return event.preventDefault(); // the change has its own request on the way
  const answered = new DOMParser().parseFromString(text, "text/html").getElementById("attempt");
  if (!answered) return;
  if (answered.elements.listed.value !== form.elements.listed.value) {
    const hadFocus = document.activeElement.id === "lab-species";
    find("#lab-species").replaceWith(answered.querySelector("#lab-species"));
    if (hadFocus) find("#lab-species").focus();
  }
  for (const { name, value } of answered.querySelectorAll("[name]")) {
    if (form.elements[name].value !== value) form.elements[name].value = value;
  }
});

// Full HP stays full as the maximum is typed.

let atFullHP;

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("#attempt #max_hp")) atFullHP = target.value === find("#hp").value;
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("#attempt #max_hp") && atFullHP) find("#hp").value = target.value;
});
