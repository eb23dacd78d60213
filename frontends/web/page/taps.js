// A tap that was meant for one button is never taken by another that has come in its place.

/** Nobody sees a new button and aims at it sooner. */
const SETTLE_MILLIS = 350;
/** The longest and widest double tap. */
const [DOUBLE_MILLIS, DOUBLE_PIXELS] = [600, 40];

/** @type {Map<string, number>} Since when each meaning has been on the page. */
let shownSince = new Map();
/** @type {WeakMap<Element, string>} */
const meanings = new WeakMap();
let lastTap = { meaning: "", x: 0, y: 0, at: -Infinity };

/** @type {(screen: string, question: string) => void} */
export function noteButtons(screen, question) {
  const [before, now] = [shownSince, performance.now()];
  shownSince = new Map();
  for (const button of document.querySelectorAll("button")) {
    const meaning = [screen, button.closest("#dialog") && question, button.dataset.meaning ?? button.ariaLabel ?? button.textContent].join("\n");
    meanings.set(button, meaning);
    // The first screen follows no other.
    shownSince.set(meaning, before.get(meaning) ?? (before.size > 0 ? now : -Infinity));
  }
}

/** @type {(button: Element) => boolean} */
export const isNew = (button) => performance.now() - (shownSince.get(meanings.get(button) ?? "") ?? -Infinity) < SETTLE_MILLIS;

/**
 * For a click. A key has no place, and counts as none.
 * @type {(button: Element, click: MouseEvent) => boolean}
 */
export function wasMeant(button, { clientX: x, clientY: y, detail }) {
  const tap = { meaning: meanings.get(button) ?? "", x, y, at: performance.now() };
  const isSecond = detail > 0 && tap.at - lastTap.at < DOUBLE_MILLIS && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_PIXELS;
  if (isNew(button) || (isSecond && tap.meaning !== lastTap.meaning)) return false;
  lastTap = tap;
  return true;
}
