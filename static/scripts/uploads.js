// Uploads go by XMLHttpRequest, which unlike fetch reports its progress.

function upload(form, submitter) {
  const field = form.elements.file;
  if (field?.files[0]?.size > Number(field?.dataset.limit)) return refuseUpload(form, field.dataset.tooLarge);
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
    // A proxy answers with a page of its own, and its limit may be lower than ours.
    if (request.status === 413 && !request.response?.querySelector("#notice")) {
      return refuseUpload(form, field?.dataset.overProxy ?? NO_ANSWER);
    }
    if (![409, 413, 422].includes(request.status) || !request.response?.querySelector("#notice")) {
      const message = request.response?.querySelector("#notice")?.textContent ?? field?.dataset.failed ?? NO_ANSWER;
      return reportTrouble(message, () => upload(form, submitter));
    }
    find("main").replaceWith(request.response.querySelector("main"));
    htmx.process(find("main"));
    find("#notice").focus();
  };
  request.send(new FormData(form, submitter));
}

function refuseUpload(form, message) {
  delete form.dataset.busy;
  find("#notice")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "notice", className: "notice", tabIndex: -1, textContent: message });
  notice.setAttribute("role", "alert");
  (form.querySelector(".drop") ?? form).before(notice);
  notice.focus();
}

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
