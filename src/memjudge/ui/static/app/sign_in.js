// On the sign-in page: the language, and whose verdicts are waiting in this browser.
import { fill, notice, remember } from "./browser.js";
import { countsByAuthor, stored } from "./outbox.js";

const switcher = document.querySelector("[data-language]");
switcher.onclick = () => remember("lang", switcher.dataset.language);

const place = document.querySelector("[data-unsent]");
for (const [name, n] of countsByAuthor(stored())) place.append(notice("warn", fill(place.dataset.unsent, { name, n })));
