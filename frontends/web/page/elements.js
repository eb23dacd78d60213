// Making and finding elements. Text only ever goes in as text.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => child || []);

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A button that does what a key for that action would.
 * @type {(action: string, name: string, ...children: Child[]) => HTMLElement}
 */
export const actionButton = (action, name, ...children) =>
  make("button", { type: "button", "data-action": action, "aria-label": name }, ...children);

/** @type {Map<string, string>} */
const filledFrom = new Map();

/**
 * Rebuilds a part of the page, unless its data is as before. That keeps the focus, a press and what is typed.
 * @template Data
 * @param {string} id
 * @param {Data} data
 * @param {(data: NonNullable<Data>) => Child[]} build
 * @returns {boolean} Whether it did.
 */
export function fill(id, data, build) {
  const key = JSON.stringify(data);
  if (filledFrom.get(id) === key) return false;
  filledFrom.set(id, key);
  byId(id).replaceChildren(...present(data ? build(data) : []));
  return true;
}
