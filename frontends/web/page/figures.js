// Scores, gauges, and the racers' cards.

import { make } from "./elements.js";
/** @import { Figure, Racer, Racers } from "./view.js" */

const MOST_LIFE_DOTS = 5;

/** @type {(name: string, percent: number) => HTMLElement} */
const gauge = (name, percent) =>
  make("span", { class: "bar", role: "meter", "aria-label": name, "aria-valuenow": `${percent}`, style: `--part: ${percent}%` });

/** @type {(figure: Figure) => HTMLElement} */
export function figureOf({ label, kind, words, percent, colour }) {
  const hasDots = kind === "lives" && Number(words) <= MOST_LIFE_DOTS;
  const dots = hasDots && make("span", { role: "img", "aria-label": words }, "●".repeat(Number(words)) || "–");
  const value = kind === "gauge" ? gauge(label || "Progress", percent) : dots || words;
  return make("div", { class: kind, style: `color: ${colour}` }, make("dt", {}, label), make("dd", {}, value));
}

/** @type {(racers: Racers) => HTMLElement[]} */
export function racersOf({ pair, topStat, odds }) {
  const cards = pair.map((racer) => card(racer, topStat));
  if (!odds) return cards;
  const outcomes = [pair[0], { name: "draw", colour: "var(--quiet)" }, pair[1]];
  const parts = outcomes.map(({ colour }, place) => make("span", { style: `flex: ${odds[place]}; background: ${colour}` }));
  const chances = outcomes.map(({ name, colour }, place) =>
    make("span", { style: `color: ${colour}` }, `${name} ${(odds[place] * 100).toFixed(1)}%`));
  return [...cards, make("div", { class: "odds" }, make("div", {}, ...parts), make("p", {}, ...chances))];
}

/** @type {(racer: Racer, topStat: number) => HTMLElement} */
function card({ name, colour, stats, points }, topStat) {
  const rows = stats.map((stat) =>
    make("p", { class: stat.isActive ? "strong" : "quiet" }, `${stat.name} ${stat.value}`, gauge(stat.name, (100 * stat.value) / topStat)));
  const heading = make("h2", {}, make("bdi", {}, name), points !== null && make("b", { title: "Points" }, `${points}`));
  return make("section", { style: `--ink: ${colour}` }, heading, ...rows);
}
