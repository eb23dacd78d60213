// The browser's Back, and links. The history has an entry for each step from the main menu to the screen,
// pushed while the player's tap still counts: browsers skip entries that are pushed in answer to Back.

/** @import { Arcade } from "#arcade" */

const BARE_ADDRESS = location.pathname + location.search;
/** The depth of the entry that the browser is on, or is on its way to. */
let historyDepth = 0;
let isTravelling = false;
/** The link that has just been opened. It goes back in the address, for a reload or "open in another browser". */
let link = "";

/** @type {(arcade: Arcade, update: () => void) => void} */
export function watchHistory(arcade, update) {
  /** @type {(depth: number) => void} */
  const followLink = (depth) => {
    link = location.hash;
    history.replaceState((historyDepth = depth), "", BARE_ADDRESS);
    if (link) arcade.followLink(link.slice(1));
  };
  addEventListener("popstate", ({ state }) => {
    if (state === null) followLink(historyDepth + 1);
    else if (!isTravelling) for (; historyDepth > state; historyDepth--) arcade.retreat();
    historyDepth = history.state;
    isTravelling = false;
    update();
  });
  followLink(history.state ?? 0);
}

/** @type {(depth: number) => void} */
export function keepHistory(depth) {
  if (isTravelling) return;
  while (historyDepth < depth) history.pushState(++historyDepth, "", BARE_ADDRESS);
  isTravelling = historyDepth > depth;
  if (isTravelling) return history.go(depth - historyDepth);
  if (link && depth > 0) history.replaceState(depth, "", link);
  link = "";
}
