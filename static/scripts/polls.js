// What updates by itself says so when it no longer can. The next answer takes the mark away again.

function markStale({ detail: { ctx } }) {
  if (ctx?.sourceElement.matches("[data-polls]")) ctx.sourceElement.toggleAttribute("data-stale", !(ctx.response?.status < 400));
}

document.addEventListener("htmx:error", markStale);
document.addEventListener("htmx:after:request", markStale);
