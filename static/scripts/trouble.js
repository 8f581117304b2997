// A request that failed says so. Sending a move again is safe: it carries its turn.

// What was not found will not be found by trying again, so that offers the ways back in.
function reportTrouble(message, retry, status) {
  const banner = find("#trouble");
  const [button, waysBack] = [banner.querySelector("button"), banner.querySelector(".row")];
  banner.hidden = false;
  banner.querySelector("p").textContent = message;
  button.hidden = status === 404;
  waysBack.hidden = !button.hidden;
  button.onclick = () => {
    banner.hidden = true;
    retry();
  };
  // A search fails in mid-word. The banner is an alert, so it is heard without the focus.
  if (document.activeElement.matches("input, select, textarea")) return;
  (button.hidden ? waysBack.querySelector("a") : button).focus();
}

const NO_ANSWER = find("#trouble").dataset.noAnswer;

// Nobody is waiting for a board's update, and the next one comes by itself.
const polls = ({ sourceElement }) => "polls" in sourceElement.dataset;

function resend({ sourceElement, request }) {
  return () => (sourceElement.isConnected ? sourceElement.requestSubmit(request.submitter) : location.reload());
}

document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && !polls(ctx) && reportTrouble(NO_ANSWER, resend(ctx)));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  find("#trouble").hidden = true;
  if (ctx.response.status < 400 || [409, 422].includes(ctx.response.status)) return;
  event.preventDefault();
  if (polls(ctx)) return;
  const ours = ctx.response.headers.get("Content-Type")?.startsWith("text/plain");
  reportTrouble(ours ? ctx.text : NO_ANSWER, resend(ctx), ctx.response.status);
});

// A refused form's page came by POST. This has Back and reload ask for its address instead of sending it again.
history.replaceState(history.state, "", location.href);
