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
