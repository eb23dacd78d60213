// Menus, tables and dialogs. An entry's element says where it is, for controls.js.

import { poster } from "./board.js";
import { make } from "./elements.js";
/** @import { Column, Entry, Field, List, Text as Line } from "#view" */
/** @typedef {Pick<List, "title" | "picture" | "entries" | "columns" | "ifEmpty">} Entries */

/** @type {(line: Line) => HTMLElement} */
export const paragraph = ({ label, picture, words, tone }) =>
  make("p", { class: tone }, poster(picture), make("span", {}, label && make("b", {}, label), words));

/** @type {(list: Entries, index: number) => HTMLElement} */
export function listOf({ title, picture, entries, columns, ifEmpty }, index) {
  /** @type {(place: number) => Record<string, string>} */
  const at = (place) => ({ "data-list": `${index}`, "data-entry": `${place}` });
  if (entries.length === 0) return make("p", { class: "quiet" }, ifEmpty);
  if (columns.length === 0) {
    const list = make("ul", title ? { "aria-label": title } : {}, ...entries.map((entry, place) => make("li", at(place), ...menuItem(entry, picture === null ? "" : title))));
    return picture === null ? list : make("section", { class: "card" }, poster(picture), make("h2", {}, title), list);
  }
  const headings = columns.map((column) => make("th", { ...cellOf(column), scope: "col" }, column.name));
  // An entry without details is no row, but something to do.
  const steps = entries.flatMap((entry, place) => (entry.details.length > 0 ? [] : make("li", at(place), ...menuItem(entry, ""))));
  const rows = entries.flatMap((entry, place) => (entry.details.length > 0 ? make("tr", at(place), ...cells(entry, columns)) : []));
  const table = make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows));
  return make("div", {}, steps.length > 0 && make("ul", { class: "steps" }, ...steps), rows.length > 0 ? table : make("p", { class: "quiet" }, ifEmpty));
}

/** @type {(list: Entries) => HTMLElement} */
export function gridOf({ entries, columns }) {
  const headings = columns.map(({ name }) => name && make("li", { "aria-hidden": "true" }, name));
  const cells = entries.map(({ label, picture, note }, place) =>
    label ? make("li", { "data-list": "0", "data-entry": `${place}` }, make("button", { type: "button", class: "entry", "aria-label": note }, label, poster(picture))) : make("li", {}));
  return make("ul", { style: `grid-template-columns: repeat(${columns.length}, 1fr)` }, ...headings, ...cells);
}

/** @type {(column: Column) => Record<string, string>} */
const cellOf = ({ name, isNumeric }) => ({ class: isNumeric ? "number" : "", "data-column": name });

/**
 * `game` is the title of the card that it is on.
 * @type {(entry: Entry, game: string) => (HTMLElement | false)[]}
 */
function menuItem({ label, picture, details, option, note, canDiscard, canEdit }, game) {
  const name = game ? `${game}: ${label}` : label;
  const words = [make("span", {}, label), ...details.map((detail) => make("bdi", {}, detail)), option !== null && make("b", {}, option)];
  // Turning an option twice is what two taps mean.
  const attributes = { type: "button", class: option === null ? "entry" : "entry option", "data-meaning": name };
  const named = game ? { ...attributes, "aria-label": option === null ? name : `${name}: ${option}` } : attributes;
  return [
    make("button", named, poster(picture), ...words, note && make("small", {}, note)),
    canEdit && make("button", { type: "button", class: "extra edit", tabindex: "-1", "data-action": "edit", "aria-label": `Edit: ${label}` }, "Edit"),
    canDiscard && make("button", { type: "button", class: "extra", tabindex: "-1", "data-action": "delete", "aria-label": `Remove: ${label}` }, "✕"),
  ];
}

/** @type {(entry: Entry, columns: Column[]) => HTMLElement[]} */
function cells({ label, picture, details }, columns) {
  const values = [label, ...details].slice(0, columns.length);
  const name = values.map((value, place) => `${columns[place].name} ${value}`).join(", ");
  const first = make("button", { type: "button", class: "entry", "aria-label": name }, label);
  return values.map((value, place) => make("td", cellOf(columns[place]), place === 1 && poster(picture), place ? make("bdi", {}, value) : first));
}

/** @type {(lines: Line[], field: Field | null, answers: Entries, hasProgress: boolean) => HTMLElement} */
export function dialogOf(lines, field, answers, hasProgress) {
  const words = make("div", { id: "words", "aria-live": "polite" }, ...lines.map(paragraph));
  const choices = answers.entries.length > 0 && listOf(answers, 0);
  return make("section", { role: "dialog", "aria-labelledby": "words" }, words, hasProgress && make("progress", { max: "100" }), field && form(field), choices);
}

/** @type {(field: Field) => HTMLElement} */
function form({ label, text, button, hasLines }) {
  const attributes = { id: "field", "aria-label": label, placeholder: label, dir: "auto", autocomplete: "off", spellcheck: "false" };
  const input = hasLines ? make("textarea", attributes, text) : make("input", { ...attributes, value: text });
  return make("form", {}, input, make("button", {}, button));
}
