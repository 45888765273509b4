// Small things that the browser keeps or words.

const YEAR_IN_SECONDS = 365 * 24 * 3600;

export const fill = (wording, values = {}) => wording.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");

export function remember(name, value) {
  document.cookie = `memjudge_${name}=${encodeURIComponent(value)}; max-age=${YEAR_IN_SECONDS}; path=/; samesite=lax`;
}

// A value that outlives a reload of this tab, or with localStorage the tab. Where storage is blocked or full, it does not.
export function kept(key, initial, storage = "sessionStorage") {
  let value = initial;
  try {
    value = JSON.parse(window[storage].getItem(key)) ?? initial;
  } catch {}
  const save = () => {
    try {
      window[storage].setItem(key, JSON.stringify(value));
    } catch {}
  };
  return { value, save };
}

export function notice(kind, ...content) {
  const element = Object.assign(document.createElement("div"), { className: `mj-notice is-${kind}` });
  element.append(...content);
  return element;
}
