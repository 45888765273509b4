// Above every page: a session that has ended, and verdicts that are not saved.
import { fill, kept, notice } from "./browser.js";
import { countsByAuthor, outboxOf } from "./outbox.js";
import { request, session } from "./server.js";

const POLL_MS = 2000;
const hidden = kept("memjudge:hidden-authors", []);

let current;

export function showAlerts(data, place) {
  current = { data, place, outbox: outboxOf(data) };
  current.outbox.addEventListener("change", draw);
  session.addEventListener("change", draw);
  draw();
}

export const isConnected = () => Boolean(document.querySelector('[data-test-connection-state="CONNECTED"]'));

// The server closes the socket when a session ends. If somebody has signed in on another tab, Streamlit
// reconnects as them within moments and draws nothing again, so each change of the connection is followed up.
new MutationObserver(askWhoIsSignedIn).observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });
setInterval(() => (session.hasEnded || !isConnected()) && askWhoIsSignedIn(), POLL_MS);

async function askWhoIsSignedIn() {
  const answer = current && (await request(current.data, "session").catch(() => null));
  if (!answer) return;
  if (answer.user === current.data.user) session.mark(false);
  else location.reload();
}

function draw() {
  const { data, place, outbox } = current;
  const { text } = data;
  const notices = [];
  if (session.hasEnded) notices.push(notice("bad", text.ended, button(text.again, () => location.reload())));
  for (const { decided, refused } of outbox.entries.filter((entry) => entry.refused)) {
    const why = fill(text.refused, { trial: decided.trial, note: decided.reason, cause: refused });
    notices.push(notice("bad", why, button(text.discard, () => outbox.discard(decided.id))));
  }
  const { waiting } = outbox;
  if (waiting.length && outbox.trouble !== null && !session.hasEnded) {
    const trials = [...new Set(waiting.map((entry) => entry.decided.trial))].slice(-5).join(", ");
    notices.push(notice("warn", `${fill(text.waiting, { n: waiting.length, trials })} ${outbox.trouble}`));
  }
  for (const [name, n] of countsByAuthor(session.hasEnded ? outbox.all : outbox.ofOthers)) {
    const hide = () => (hidden.value.push(name), hidden.save(), draw());
    if (session.hasEnded) notices.push(notice("warn", fill(text.unsent, { name, n })));
    else if (!hidden.value.includes(name)) notices.push(notice("warn", fill(text.unsent, { name, n }), button(text.hide, hide)));
  }
  if (place.textContent !== notices.map((element) => element.textContent).join("")) place.replaceChildren(...notices);
}

function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { className: "mj-button", textContent, onclick });
}
