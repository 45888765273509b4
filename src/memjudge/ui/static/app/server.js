// Requests to the routes in ui/app/routes.py.

const TIMEOUT_MS = 30_000;
const SIGNED_OUT = 401;

export const session = Object.assign(new EventTarget(), {
  hasEnded: false,
  mark(hasEnded) {
    this.hasEnded = hasEnded;
    this.dispatchEvent(new Event("change"));
  },
});

export async function request({ workspace, language }, path, body, query = {}) {
  const parameters = new URLSearchParams({ lang: language, ...query });
  const response = await fetch(new URL(`../../${path}?${parameters}`, import.meta.url), {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: { "X-Memjudge-Workspace": workspace, "Content-Type": "application/json" },
    // Letting go of leases must outlive the tab that is closing.
    keepalive: body?.passed?.length === 0,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === SIGNED_OUT) session.mark(true);
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(response.statusText), { explanation: answer.error, status: response.status });
  return answer;
}
