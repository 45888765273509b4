// Draws the page's Plotly figures (ui/charts/), each when it comes into view, and works their controls.
import { follow } from "./links.js";

const NARROWEST_PANEL = 170;
const RETRY_MS = 2000;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const canDrag = matchMedia("(pointer: fine)");
const CONFIG = { displayModeBar: false, showTips: false, typesetMath: false, doubleClick: "reset" };
const SCRIPT = new URL("../plotly.js", import.meta.url).href;

// Each figure's element, with the width that it was drawn at.
const known = new Map();
let loading;

function plotly() {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: SCRIPT, charset: "utf-8" });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => ((loading = null), script.remove(), reject(new Error("Plotly's script could not be loaded.")));
    document.head.append(script);
  });
  return loading;
}

// Running the script takes half a second, which must not fall on a key press or into someone's typing.
export function loadWhenIdle() {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  const isBusy = () => document.querySelector(".mj-deck") || document.activeElement?.matches("input, textarea");
  if (!loading) setTimeout(() => whenIdle(() => isBusy() || plotly().catch(() => {})), 2000);
}

function inColours(value, colours, key = "") {
  if (typeof value === "string") return (key.includes("color") && colours[value]) || value;
  if (Array.isArray(value)) return value.map((item) => inColours(item, colours, key));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, inColours(item, colours, name)]));
}

function fitPanels(layout, width) {
  const { groups, panelHeight } = layout.meta;
  if (!groups) return;
  const columns = Math.max(1, Math.min(layout.grid.columns, Math.floor(width / NARROWEST_PANEL)));
  const subplots = groups.flatMap((own) =>
    Array.from({ length: Math.ceil(own.length / columns) }, (_, row) => Array.from({ length: columns }, (_, at) => own[row * columns + at] ?? "")),
  );
  layout.height += (subplots.length - layout.grid.rows) * panelHeight;
  Object.assign(layout.grid, { columns, subplots, rows: subplots.length, xgap: Math.min(0.3, (52 * columns) / width) });
}

async function draw(place) {
  const Plotly = await plotly().catch(() => null);
  // The server may be restarting.
  if (!Plotly) return void setTimeout(() => place.isConnected && draw(place), RETRY_MS);
  const width = place.clientWidth;
  if (!place.isConnected || !width) return;
  let figure = JSON.parse(place.dataset.figure);
  const { colorScheme } = getComputedStyle(place);
  if (colorScheme === "dark" || (colorScheme.includes("dark") && darkScheme.matches)) figure = inColours(figure, figure.layout.meta.dark);
  const { data, layout } = figure;
  fitPanels(layout, width);
  // On a touch screen a drag must scroll the page.
  Object.assign(layout, { width, dragmode: canDrag.matches && "zoom", uirevision: "kept" });
  const isFirst = !known.get(place);
  if (!isFirst) layout.xaxis.range = place.layout.xaxis.range;
  known.set(place, width);
  place.style.height = `${layout.height}px`;
  await Plotly.react(place, data, layout, CONFIG);
  if (isFirst) listen(place, Plotly);
  place.dataset.drawn = "";
}

function listen(place, Plotly) {
  const { periods, title } = place.layout.meta;
  place.on("plotly_click", ({ points: [{ customdata }], event }) => {
    if (customdata && (event.ctrlKey || event.metaKey)) open(customdata, "_blank", "noopener");
    else if (customdata && !event.button) follow(customdata);
  });
  place.on("plotly_hover", () => place.classList.add("is-on-point"));
  place.on("plotly_unhover", () => place.classList.remove("is-on-point"));

  const ends = [...place.parentElement.querySelectorAll("[data-end]")];
  const showRange = () => {
    const [low, high] = place.layout.xaxis.range;
    [Math.ceil(low), Math.floor(high)].forEach((at, end) => ends[end] && (ends[end].selectedIndex = Math.max(0, Math.min(at, periods.length - 1))));
  };
  for (const end of ends) {
    end.replaceChildren(...periods.map((period) => new Option(period)));
    end.onchange = () => {
      const [first, last] = ends.map((one) => one.selectedIndex).sort((one, other) => one - other);
      Plotly.relayout(place, { "xaxis.range": [first - 0.5, last + 0.5] });
    };
  }
  showRange();
  place.on("plotly_relayout", showRange);

  for (const button of place.parentElement.querySelectorAll("[data-save]")) {
    button.onclick = () => save(place, title, button.dataset.save, Plotly);
  }
}

// As it stands on screen, under its title.
async function save({ data, layout }, title, format, Plotly) {
  const room = 34;
  const height = layout.height + room;
  const text = Object.assign(document.createElement("p"), { textContent: title }).innerHTML.replaceAll("%{", "%&#123;");
  const titled = {
    ...layout,
    height,
    title: { text: `<b>${text}</b>`, x: 0.005, y: 1 - 10 / height, yanchor: "top", font: { size: 15 } },
    margin: { ...layout.margin, t: layout.margin.t + room },
    legend: { ...layout.legend, y: 1 - room / height },
  };
  const filename = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  await Plotly.downloadImage({ data, layout: titled }, { format, filename, width: layout.width, height, scale: format === "png" ? 2 : 1 });
}

// After the frame that shows the page's numbers.
const drawSoon = (place) => requestAnimationFrame(() => setTimeout(() => draw(place)));

const inView = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    inView.unobserve(target);
    drawSoon(target);
  }
});
const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) if (known.get(target) && Math.abs(known.get(target) - target.clientWidth) > 2) drawSoon(target);
});

function lookForFigures() {
  for (const place of [...known.keys()].filter((one) => !one.isConnected)) {
    if (known.get(place)) window.Plotly.purge(place);
    for (const observer of [inView, resized]) observer.unobserve(place);
    known.delete(place);
  }
  for (const place of document.querySelectorAll("[data-figure]")) {
    if (known.has(place)) continue;
    known.set(place, 0);
    for (const observer of [inView, resized]) observer.observe(place);
  }
}

new MutationObserver(lookForFigures).observe(document.body, { childList: true, subtree: true });
darkScheme.addEventListener("change", () => setTimeout(() => known.forEach((width, place) => width && drawSoon(place)), 100));
lookForFigures();
