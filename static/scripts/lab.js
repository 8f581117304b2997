// In the Lab, a typed rate is no longer the chosen species', and full HP stays full as the maximum is typed.

let atFullHP;

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("#attempt #max_hp")) atFullHP = target.value === find("#hp").value;
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("#attempt #rate")) find("#lab-species").value = "";
  if (target.matches("#attempt #max_hp") && atFullHP) find("#hp").value = target.value;
});
