// Links that switch pages without a reload.
const SENDING_MS = 150;

let boxLeftAt = -Infinity;

// Streamlit follows the browser's history, so a pushed entry and its event switch the page in place.
export function follow(address) {
  const go = () => {
    history.pushState({}, "", address);
    dispatchEvent(new PopStateEvent("popstate", { state: {} }));
  };
  // Streamlit sends a box's text just after the box is left, and with it the address that it knew.
  const wait = boxLeftAt + SENDING_MS - performance.now();
  if (wait > 0) setTimeout(go, wait);
  else go();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest?.(".mj a[href]");
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if ("outside" in link.dataset) open(link.href, "_blank", "noopener,noreferrer");
  else follow(link.href);
});

document.addEventListener("focusout", ({ target }) => target.matches?.("input, textarea") && (boxLeftAt = performance.now()));
