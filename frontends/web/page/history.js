// The browser's Back, and links. The history has an entry for each step from the main menu to the screen,
// pushed while the player's tap still counts: browsers skip entries that are pushed in answer to Back.

/** @import { Arcade } from "#arcade" */

const BARE_ADDRESS = location.pathname + location.search;
/** The depth of the entry that the browser is on, or is on its way to. */
let historyDepth = 0;
let isTravelling = false;

/** @type {(arcade: Arcade, update: () => void) => void} */
export function watchHistory(arcade, update) {
  /** @type {(depth: number) => void} */
  const followLink = (depth) => {
    const fragment = location.hash;
    history.replaceState((historyDepth = depth), "", BARE_ADDRESS);
    if (fragment.length <= 1) return;
    arcade.followLink(fragment.slice(1));
    keepHistory(arcade.depth());
    // A reload, or "open in another browser", finds it again.
    if (!isTravelling && historyDepth > 0) history.replaceState(historyDepth, "", fragment);
  };
  addEventListener("popstate", ({ state }) => {
    const from = historyDepth;
    if (state === null) followLink(from + 1);
    else historyDepth = state;
    if (!isTravelling && state !== null) for (let depth = from; depth > state; depth--) arcade.retreat();
    isTravelling = false;
    update();
  });
  followLink(history.state ?? 0);
}

/** @type {(depth: number) => void} */
export function keepHistory(depth) {
  if (isTravelling) return;
  while (historyDepth < depth) history.pushState(++historyDepth, "", BARE_ADDRESS);
  if (historyDepth > depth) {
    isTravelling = true;
    history.go(depth - historyDepth);
  }
}
