// Menus, tables and dialogs. An entry's element says where it is, for controls.js.

import { make } from "./elements.js";
/** @import { Column, Entry, Field, List, Text as Line } from "#view" */
/** @typedef {Pick<List, "entries" | "columns" | "ifEmpty">} Entries */

/** @type {(line: Line) => HTMLElement} */
export const paragraph = ({ label, words, tone }) => make("p", { class: tone }, label && make("b", {}, label), words);

/** @type {(list: Entries, index: number) => HTMLElement} */
export function listOf({ entries, columns, ifEmpty }, index) {
  /** @type {(place: number) => Record<string, string>} */
  const at = (place) => ({ "data-list": `${index}`, "data-entry": `${place}` });
  if (entries.length === 0) return make("p", { class: "quiet" }, ifEmpty);
  if (columns.length === 0) return make("ul", {}, ...entries.map((entry, place) => make("li", at(place), ...menuItem(entry))));
  const headings = columns.map((column) => make("th", { class: alignment(column), scope: "col" }, column.name));
  const rows = entries.map((entry, place) => make("tr", at(place), ...cells(entry, columns)));
  const hasFigures = entries.some((entry) => entry.details.length > 0);
  const table = make("table", {}, hasFigures && make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows));
  return make("div", {}, table, !hasFigures && make("p", { class: "quiet" }, ifEmpty));
}

/** @type {(column: Column) => string} */
const alignment = (column) => (column.isNumeric ? "number" : "");

/** @type {(entry: Entry) => HTMLElement[]} */
function menuItem({ label, details, option, note, canDiscard }) {
  /** @type {(action: string, name: string, face: string) => HTMLElement} */
  const extra = (action, name, face) =>
    make("button", { type: "button", class: "extra", tabindex: "-1", "data-action": action, "aria-label": name }, face);
  const words = [make("span", {}, label), ...details.map((detail) => make("bdi", {}, detail))];
  return [
    make("button", { type: "button", class: "entry" }, ...words, note && make("small", {}, note)),
    ...(option === null ? [] : [extra("right", `${label}: ${option}. Change`, option)]),
    ...(canDiscard ? [extra("delete", `Remove: ${label}`, "✕")] : []),
  ];
}

/** @type {(entry: Entry, columns: Column[]) => HTMLElement[]} */
function cells({ label, details }, columns) {
  const values = [label, ...details].slice(0, columns.length);
  if (details.length === 0) {
    return [make("td", { class: "whole", colspan: `${columns.length}` }, make("button", { type: "button", class: "entry" }, label))];
  }
  const name = values.map((value, place) => `${columns[place].name} ${value}`).join(", ");
  const first = make("button", { type: "button", class: "entry", "aria-label": name }, label);
  return values.map((value, place) => make("td", { class: alignment(columns[place]) }, place ? make("bdi", {}, value) : first));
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
