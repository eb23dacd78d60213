// The browser's Back, and links. The history has an entry for each step from the main menu to the screen,
// pushed while the player's tap still counts: browsers skip entries that are pushed in answer to Back.

/** @import { Arcade } from "#arcade" */

const BARE_ADDRESS = location.href.split("#")[0];
/** The depth of the entry that the browser is on, or is on its way to. */
let historyDepth = 0;
let isTravelling = false;
/** The link that has just been opened. It goes back in the address, for a reload or "open in another browser". */
let link = "";

/**
 * A frame may forbid it. The arcade then has only its own Back.
 * @type {(method: "pushState" | "replaceState", depth: number, fragment: string) => void}
 */
function record(method, depth, fragment) {
  try {
    history[method](depth, "", BARE_ADDRESS + fragment);
    historyDepth = depth;
  } catch {
    historyDepth = 0;
  }
}

/** @type {(arcade: Arcade, update: () => void) => void} */
export function watchHistory(arcade, update) {
  /** @type {(depth: number) => void} */
  const followLink = (depth) => {
    link = location.hash;
    record("replaceState", depth, "");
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

/**
 * It goes back only in answer to the player. Else it could undo their way to another page.
 * @type {(depth: number, code: string | null, isAnswer: boolean) => void}
 */
export function keepHistory(depth, code, isAnswer) {
  if (isTravelling) return;
  for (let next = historyDepth + 1; next <= depth; next++) record("pushState", next, "");
  isTravelling = isAnswer && historyDepth > depth;
  if (isTravelling) return history.go(depth - historyDepth);
  if (code && location.hash !== `#${code}`) link = `#${code}`;
  if (link && depth > 0) record("replaceState", historyDepth, link);
  link = "";
}
