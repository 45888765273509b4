// The trial in the page's address, so that a reload, or a copied link, opens it.

export const trialInAddress = () => new URLSearchParams(location.search).get("trial");

export function putInAddress(view, trial) {
  const url = new URL(view, location.href);
  if (trial) url.searchParams.set("trial", trial.id);
  if (trial && url.searchParams.getAll("run").join("\n") !== trial.run) url.searchParams.set("in", trial.run);
  history.replaceState(history.state, "", url);
}
