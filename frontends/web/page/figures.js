// Scores, gauges, and the racers' cards.

import { poster } from "./board.js";
import { byId, fill, make } from "./elements.js";
/** @import { Figure, Racer, Racers, Value } from "#view" */

const MOST_LIFE_DOTS = 5;
/** With a hundred, a slow phone loses a frame in six. */
const GAUGE_STEPS = 20;

/** @type {(name: string, percent: number) => HTMLElement} */
const gauge = (name, percent) => setGauge(make("span", { class: "bar", role: "meter", "aria-label": name }, make("span", {})), percent);

/**
 * A scale costs the browser no layout.
 * @type {(bar: HTMLElement, percent: number) => HTMLElement}
 */
function setGauge(bar, percent) {
  if (bar.ariaValueNow === `${percent}`) return bar;
  bar.ariaValueNow = `${percent}`;
  /** @type {HTMLElement} */ (bar.firstChild).style.scale = `${percent / 100} 1`;
  return bar;
}

/**
 * What changes many times a second is changed in place. To build it anew costs a slow phone a third of its frames.
 * @type {(figures: Figure[]) => void}
 */
export function showFigures(figures) {
  const lasting = figures.map(({ label, ink, value }) => [label, ink, value.kind, value.kind === "lives" && value.is]);
  fill("figures", lasting, () => figures.map(figureOf));
  byId("figures").querySelectorAll("dd").forEach(({ firstChild }, place) => {
    const { kind, is } = figures[place].value;
    if (kind === "gauge") setGauge(/** @type {HTMLElement} */ (firstChild), (100 / GAUGE_STEPS) * Math.floor((GAUGE_STEPS * is.part) / Math.max(is.whole, 1)));
    else if (firstChild instanceof Text && firstChild.data !== `${is}`) firstChild.data = `${is}`;
  });
}

/** @type {(figure: Figure) => HTMLElement} */
function figureOf({ label, value, ink }) {
  return make("div", { class: value.kind, style: `color: ${ink}` }, make("dt", {}, label), make("dd", {}, reading(label, value)));
}

/** @type {(label: string, value: Value) => HTMLElement | string} */
function reading(label, { kind, is }) {
  if (kind === "gauge") return gauge(label || "Progress", 0);
  const hasDots = kind === "lives" && is <= MOST_LIFE_DOTS;
  return hasDots ? make("span", { role: "img", "aria-label": `${is}` }, "●".repeat(is) || "–") : `${is}` || " ";
}

/** @type {(racers: Racers) => HTMLElement[]} */
export function racersOf({ pair, topStat, odds }) {
  const cards = pair.map((racer) => card(racer, topStat));
  if (!odds) return cards;
  const outcomes = [pair[0], { name: "draw", ink: "#9a8f78" }, pair[1]];
  const parts = outcomes.map(({ ink }, place) => make("span", { style: `flex: ${odds[place]}; background: ${ink}` }));
  const chances = outcomes.map(({ name, ink }, place) =>
    make("span", { style: `color: ${place === 1 ? "var(--quiet)" : ink}` }, make("bdi", {}, name), ` ${(odds[place] * 100).toFixed(1)}%`));
  return [...cards, make("div", { class: "odds" }, make("div", {}, ...parts), make("p", {}, ...chances))];
}

/** @type {(racer: Racer, topStat: number) => HTMLElement} */
function card({ name, picture, ink, stats, activeStat, points }, topStat) {
  const rows = stats.map(([stat, value], place) =>
    make("p", { class: place === activeStat ? "strong" : "quiet" }, `${stat} ${value}`, gauge(stat, (100 * value) / topStat)));
  const heading = make("h2", {}, make("bdi", {}, name), points !== null && make("b", { title: "Points" }, `${points}`));
  return make("section", { style: `--ink: ${ink}` }, poster(picture), heading, ...rows);
}
