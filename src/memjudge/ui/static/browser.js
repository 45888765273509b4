// Small things that the browser keeps or words.

const YEAR_IN_SECONDS = 365 * 24 * 3600;

export const fill = (wording, values = {}) => wording.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");

export function remember(name, value) {
  document.cookie = `memjudge_${name}=${encodeURIComponent(value)}; max-age=${YEAR_IN_SECONDS}; path=/; samesite=lax`;
}

// A value that outlives a reload of this tab. Where storage is blocked or full, it lasts until then.
export function kept(key, initial) {
  let value = initial;
  try {
    value = JSON.parse(sessionStorage.getItem(key)) ?? initial;
  } catch {}
  const save = () => {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  };
  return { value, save };
}
