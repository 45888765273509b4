// Puts what is on screen into the page's address, so that a reload, or a copied link, opens the same.
const NAMING_RUNS = ["run", "run!", "in", "before", "after"];

let renames = 0;

// What the page chose by default (ui/app/address.py).
export default function ({ data }) {
  const url = new URL(location.href);
  if (!url.pathname.endsWith(`/${data.page}`)) return;
  for (const [name, value] of Object.entries(data.shown)) if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  show(url);
}

export function noteRenames(count) {
  renames = count;
  show(new URL(location.href));
}

// A name that a rename frees may be given to another run, so an address says how many renames there had been.
function show(url) {
  if (NAMING_RUNS.some((name) => url.searchParams.has(name))) url.searchParams.set("names", renames);
  if (url.search !== location.search) history.replaceState(history.state, "", url);
}


export const trialInAddress = () => new URLSearchParams(location.search).get("trial");

export function putInAddress(view, trial) {
  const url = new URL(view, location.href);
  if (trial) url.searchParams.set("trial", trial.id);
  if (trial && url.searchParams.getAll("run").join("\n") !== trial.run) url.searchParams.set("in", trial.run);
  show(url);
}
