// Uploads go by XMLHttpRequest, which unlike fetch reports its progress.

function upload(form, submitter) {
  const progress = form.querySelector("progress") ?? document.createElement("progress");
  const request = new XMLHttpRequest();
  form.dataset.busy = "";
  progress.hidden = false;
  request.open("POST", form.action);
  request.setRequestHeader("X-Requested-With", "XMLHttpRequest");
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

// Sending a picture loads the page anew, which would lose what was typed beside it.
document.addEventListener("input", ({ target }) => {
  if (target.closest("#entry")) find("#picture #file")?.setCustomValidity("Save your changes first, and then add the picture.");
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
