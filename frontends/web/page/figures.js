// Scores, gauges, and the racers' cards.

import { poster } from "./board.js";
import { make } from "./elements.js";
/** @import { Figure, Racer, Racers, Value } from "#view" */

const MOST_LIFE_DOTS = 5;

/** @type {(name: string, percent: number) => HTMLElement} */
export const gauge = (name, percent) =>
  make("span", { class: "bar", role: "meter", "aria-label": name, "aria-valuenow": `${percent}`, style: `--part: ${percent}%` });

/** @type {(figure: Figure) => HTMLElement} */
export function figureOf({ label, value, ink }) {
  return make("div", { class: value.kind, style: `color: ${ink}` }, make("dt", {}, label), make("dd", {}, reading(label, value)));
}

/** @type {(label: string, value: Value) => HTMLElement | string} */
function reading(label, { kind, is }) {
  if (kind === "gauge") return gauge(label || "Progress", Math.round((100 * is.part) / Math.max(is.whole, 1)));
  const hasDots = kind === "lives" && is <= MOST_LIFE_DOTS;
  return hasDots ? make("span", { role: "img", "aria-label": `${is}` }, "●".repeat(is) || "–") : `${is}`;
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
