// On every page: links, charts, the language switch, and copy buttons.
import { noteRenames } from "./address.js";
import { isConnected, showAlerts } from "./alerts.js";
import { remember } from "./browser.js";
import "./buttons.js";
import { loadWhenIdle } from "./charts.js";
import { copy } from "./clipboard.js";
import { startDrafts } from "./drafts.js";
import "./links.js";

const COPIED_MS = 2000;
const PASTED_MS = 50;
const DRAWN_MS = 100;

let current, redraw;

document.querySelector('link[rel~="icon"]').href = new URL("../icon.svg", import.meta.url);

// Streamlit does not show which group holds the open page.
function markOpenPage() {
  for (const label of document.querySelectorAll('[data-testid="stTopNavSection"] p')) {
    if (label.textContent === current?.place.group) label.dataset.openPage = current.place.page && ` › ${current.place.page}`;
    else delete label.dataset.openPage;
  }
}

new MutationObserver(markOpenPage).observe(document.querySelector('[data-testid="stHeader"]') ?? document.body, { childList: true, subtree: true });

// While a page is being switched, Streamlit would put the new one into the history twice, and Back would stay on it.
function redrawOnceDrawn() {
  const isDrawn = () => location.pathname.endsWith(`/${current.path}`) && document.querySelector('[data-test-script-state="notRunning"]');
  setTimeout(() => (isDrawn() ? redraw() : redrawOnceDrawn()), DRAWN_MS);
}

export default function ({ data, parentElement, setTriggerValue }) {
  // Somebody else has signed in on another tab, and this one has reconnected as them.
  if (current && current.user !== data.user) return location.reload();
  current = data;
  markOpenPage();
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
  noteRenames(data.renames);
  redraw = () => setTriggerValue("drafts", Date.now());
  startDrafts(data, redrawOnceDrawn);
  showAlerts(data, parentElement.querySelector("[data-outbox]"));
  loadWhenIdle();
}

// Streamlit's dialog about a lost connection would lock the page, on which trials can still be judged.
new MutationObserver(() => {
  if (isConnected()) return;
  document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]')?.click();
}).observe(document.body, { childList: true });

document.addEventListener("click", async (event) => {
  const button = event.target.closest?.(".mj :is([data-copy], [data-copy-text])");
  if (!button) return;
  const source = button.closest(":has([data-copy-source])")?.querySelector("[data-copy-source]");
  const text = "copy" in button.dataset ? new URL(button.dataset.copy, current.root ? `${current.root}/` : location.href).href : source.textContent;
  if (!(await copy(text))) return void prompt("", text);
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
});

// Streamlit sends a box's text when the box is left, and a pasted conversation should be parsed at once.
document.addEventListener("paste", ({ target }) => {
  if (target.matches?.('[class*="st-key-paste-"] textarea')) setTimeout(() => target.blur(), PASTED_MS);
});
