// On every page: links that switch pages without a reload, the language switch, and unsent verdicts.
import { fill, remember } from "./browser.js";
import { outboxOf } from "./outbox.js";

const COPIED_MS = 2000;
const PASTED_MS = 50;

let current;

document.querySelector('link[rel~="icon"]').href = new URL("icon.svg", import.meta.url);

export default function ({ data, parentElement, setTriggerValue }) {
  document.documentElement.lang = data.language === "zh" ? "zh-CN" : "en";
  for (const [name, value] of Object.entries(data.remember)) remember(name, value);
  // Streamlit's widgets have no setting for their own words, so the stylesheet swaps these in.
  for (const [name, wording] of Object.entries(data.widget)) {
    document.documentElement.style.setProperty(`--mj-${name}`, JSON.stringify(wording));
  }
  if (parentElement.frame !== data.frame) parentElement.innerHTML = parentElement.frame = data.frame;
  const switcher = parentElement.querySelector("[data-language]");
  switcher.onclick = () => {
    remember("lang", switcher.dataset.language);
    setTriggerValue("language", switcher.dataset.language);
  };
  const outbox = outboxOf(data);
  current = { data, parentElement, outbox };
  outbox.addEventListener("change", showUnsent);
  showUnsent();
}

function showUnsent() {
  const { outbox } = current;
  const { text } = current.data;
  const notices = outbox.entries
    .filter((entry) => entry.refused)
    .map(({ decided, refused }) => {
      const button = Object.assign(document.createElement("button"), { className: "mj-button", textContent: text.discard });
      button.onclick = () => outbox.discard(decided.id);
      return notice("bad", fill(text.refused, { trial: decided.trial, note: decided.reason, cause: refused }), button);
    });
  const waiting = outbox.waiting;
  if (waiting.length && outbox.trouble !== null) {
    const trials = [...new Set(waiting.map((entry) => entry.decided.trial))].slice(-5).join(", ");
    notices.push(notice("warn", `${fill(text.waiting, { n: waiting.length, trials })} ${outbox.trouble}`));
  }
  const place = current.parentElement.querySelector("[data-outbox]");
  if (place.textContent !== notices.map((element) => element.textContent).join("")) place.replaceChildren(...notices);
}

function notice(kind, ...content) {
  const element = Object.assign(document.createElement("div"), { className: `mj-notice is-${kind}` });
  element.append(...content);
  return element;
}

// Streamlit follows the browser's history, so a pushed entry and its event switch the page in place.
document.addEventListener("click", (event) => {
  const link = event.target.closest?.(".mj a[href]");
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if ("outside" in link.dataset) return void open(link.href, "_blank", "noopener,noreferrer");
  history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate", { state: {} }));
});

// Streamlit's dialog about a lost connection would lock the page, on which trials can still be judged.
new MutationObserver(() => {
  if (document.querySelector('[data-test-connection-state="CONNECTED"]')) return;
  document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]')?.click();
}).observe(document.body, { childList: true });

document.addEventListener("click", async (event) => {
  const button = event.target.closest?.(".mj :is([data-copy], [data-copy-text])");
  if (!button) return;
  const source = button.closest(":has([data-copy-source])")?.querySelector("[data-copy-source]");
  await navigator.clipboard.writeText("copy" in button.dataset ? new URL(button.dataset.copy, location.href).href : source.textContent);
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
});

// Streamlit sends a box's text when the box is left, and a pasted conversation should be parsed at once.
document.addEventListener("paste", ({ target }) => {
  if (target.matches?.('[class*="st-key-paste-"] textarea')) setTimeout(() => target.blur(), PASTED_MS);
});
