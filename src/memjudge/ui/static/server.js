// Requests to the routes in ui/routes.py.

const TIMEOUT_MS = 30_000;

export async function request({ workspace, language }, path, body, query = {}) {
  const parameters = new URLSearchParams({ lang: language, ...query });
  const response = await fetch(new URL(`../${path}?${parameters}`, import.meta.url), {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: { "X-Memjudge-Workspace": workspace, "Content-Type": "application/json" },
    // Letting go of leases must outlive the tab that is closing.
    keepalive: body?.passed?.length === 0,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(response.statusText), { explanation: answer.error });
  return answer;
}
