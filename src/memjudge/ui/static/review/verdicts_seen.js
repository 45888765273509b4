// Tells the server which trials' verdicts have been on screen, as that reviewer can no longer judge them blind.
import { kept } from "../app/browser.js";
import { request } from "../app/server.js";

const RETRY_MS = 2000;
let sending = false;

// Kept in the browser until the server has it, and until the reviewer has a name.
export async function noteVerdictsSeen(place, reviewer, pk) {
  const key = `memjudge:sightings:${place.workspace}${place.user ? `:${place.user}` : ""}`;
  const change = (how) => {
    const stored = kept(key, [], "localStorage");
    stored.value.splice(0, Infinity, ...how([...stored.value]));
    stored.save();
    return stored.value;
  };
  const pks = change((waiting) => new Set(pk ? [...waiting, pk] : waiting));
  if (!reviewer || !pks.length || sending) return;
  sending = true;
  const saved = await request(place, "sightings", { by: reviewer, pks }).catch(() => null);
  sending = false;
  if (saved) change((waiting) => waiting.filter((one) => !pks.includes(one)));
  setTimeout(() => noteVerdictsSeen(place, reviewer), saved ? 0 : RETRY_MS);
}
