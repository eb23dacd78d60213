// A walk through every screen. `node tests/screens.js FOLDER [SIZE]...` takes a picture of each, or with
// PARTS=puzzles in the environment of some.

import { fileURLToPath } from "node:url";
import { Arcade, DAILY, DUEL, ENDLESS, PHONE, golden, launch } from "./arcade.js";

const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 2, viewport: { width, height } });
/** What browsers' bars leave of common screens. */
export const SIZES = {
  small: phone(320, 568),
  "small-side": phone(568, 280),
  phone: phone(390, 664),
  side: phone(750, 342),
  desktop: { viewport: { width: 1366, height: 625 } },
};

const LONG_NAME = "Wolfgang Amadeus";
const ROSTER = `name,speed,handling,power\n${LONG_NAME} the Great and Terrible,20,0,7\nWWWWWWWWWWWWWWWWWWWW,3,3,3\nBo,1,2,3\n`;

export async function everyScreen(arcade, visit, parts = Object.keys(PARTS)) {
  const look = async (name, text) => {
    await arcade.expect(text);
    await arcade.settle();
    await visit(name);
  };
  const home = async () => {
    while (await arcade.page.locator("#back").count()) await arcade.tap("Back$");
  };
  for (const part of parts) {
    await PARTS[part](arcade, look, home);
    await home();
  }
}

const PARTS = { games, puzzles, levels, practice };

async function puzzles(arcade, look, home) {
  const play = async (keys) => {
    await arcade.press(...keys);
    await arcade.wait(1);
  };
  await look("cards", "Tiptoe");
  await arcade.tap("Tiptoe: Path", "Puzzle 1:");
  await look("first-puzzle", "Drink every");
  await play("ddssd");
  await look("solved", "AT PAR");
  await arcade.tap("Next puzzle");
  await play("ddddassaaaawwa");
  await home();
  await arcade.tap("Tiptoe: Path", "Puzzle 23:");
  await play("w");
  await arcade.tap("hint");
  await look("hint", "HINTS 1");
  await play("a");
  await look("caught", "onto you");
  await arcade.tap("Back$");
  await look("path", "at par");
  await home();
  await arcade.tap("Tiptoe: Daily");
  await look("puzzle-day", "streak");
  await arcade.tap("Calendar", "month: step back");
  await look("calendar", "Sun");
  await arcade.drop("All.txt", "puzzle\n@P.###...o\n.###.@.#..\n..#..o.#..\n##...M....\no...o...##\n#v#*SC....\n...#...#..\n.#...#...o\n");
  await arcade.tap("All");
  await look("large-puzzle", "copies your last step");
  await arcade.drop("friend.txt", golden("puzzle-hinted.txt"));
  await look("friends-puzzle", "Inês");
  await arcade.tap("give up");
  await look("give-up", "Watch a solution?");
  await arcade.tap("Give up");
  await arcade.wait(2);
  await look("puzzle-replay", "REPLAY");
}

async function levels(arcade, look, home) {
  const paint = async (brush, size, ...tiles) => {
    await arcade.tap(brush);
    await arcade.settle();
    await arcade.stroke(...(await Promise.all(tiles.map((tile) => arcade.tile(tile, size)))));
    await arcade.wait(0.5);
  };
  await arcade.tap("Tiptoe: Own", "New, from an empty");
  await paint("Hedge", [6, 6], [1, 1], [4, 1], [4, 3]);
  await paint("Burrow", [6, 6], [2, 4]);
  await paint("Pip", [6, 6], [0, 0]);
  await paint("Dewdrop", [6, 6], [3, 2]);
  await look("half-made", "needs a second one");
  await paint("Burrow", [6, 6], [5, 0]);
  await paint("Snip", [6, 6], [2, 2]);
  await arcade.tap("more");
  await look("editor-menu", "Solution");
  await arcade.tap("Size");
  await look("size", "Narrower");
  await arcade.tap("Done", "more", "Save");
  await arcade.page.fill("#field", "WWWWWWWWWWWWWWWWWWWWWWWW");
  await look("title", "What is it called?");
  await arcade.tap("OK", "Back$");
  await look("own-puzzles", "WWWW");
  await home();
  await arcade.tap("Pip's Garden: Maps", "New, from a generated");
  await arcade.wait(30);
  await look("garden-editor", "The autopilot");
  await arcade.tap("Zoom in", "Zoom in");
  await look("zoomed", "23 x 19");
  const codes = `${golden("levels-1.codes")}`.match(/^SAlv.*/gm);
  await arcade.paste(codes[0]);
  await look("puzzle-link", "Night shift");
  await arcade.paste(codes[2]);
  await look("garden-link", "by Ana");
  await arcade.drop("large.txt", arcade.terminal(["new-map", "--garden", "--size", "61x45", "--seed", "1"]));
  await arcade.tap("large");
  await arcade.wait(3);
  await look("large-garden", "LIVES");
}

async function practice(arcade, look) {
  await arcade.drop("lost.ron", golden("pacman-lost.ron"));
  await arcade.tap("Watch");
  await arcade.wait(6);
  await look("marks", "Play from here");
  await arcade.press("End");
  await arcade.tap("Find a way out");
  await look("way-out", "white arrows");
  await arcade.drop("snake.ron", golden("snake-caught.ron"));
  await arcade.tap("Find a way out");
  await look("snakes-way-out", "PRACTICE");
}

async function games(arcade, look, home) {
  await look("menu", "Tin Derby");
  await arcade.tap("Help");
  await look("help", "Dewdrop");
  await arcade.tap("Next");
  await look("machines", "Trundle");
  await home();
  await arcade.tap(ENDLESS);
  await arcade.press("a");
  await arcade.wait(4);
  await look("endless", "FIND");
  await arcade.tap("pause");
  await look("paused", "PAUSED");
  await arcade.tap("Resume");
  await arcade.wait(90);
  await look("name", "What is your name?");
  await arcade.page.fill("#field", LONG_NAME);
  await arcade.tap("OK");
  await look("game-over", "GAME OVER");
  await arcade.tap("Share");
  await look("share", "SAgc");
  await arcade.drop("long.ron", golden("garden-endless.ron"));
  await look("invitation", "challenges you");
  await arcade.tap("Keep it", "Watch");
  await arcade.page.locator("#slider").fill(`${(await arcade.page.getAttribute("#slider", "max")) - 900}`);
  await arcade.wait(1);
  await look("replay", "1x");
  await arcade.press("End");
  await look("replay-end", "GAME OVER");
  await home();
  await arcade.tap("Scores");
  await look("scores", "Wolfgang");
  await arcade.drop("daily.ron", golden("garden-daily.ron"));
  await arcade.tap("Race it");
  await arcade.press("a");
  await arcade.wait(3);
  await look("race", "LEAD");
  await arcade.wait(90);
  await look("race-end", "Share my reply");
  await arcade.tap("Keep their game", "Main menu", DAILY, "Previous");
  await look("daily", "Not today's");
  await home();
  await arcade.tap(DUEL);
  await look("seats", "Who plays?");
  await arcade.tap("Two people");
  await arcade.press("a");
  await arcade.wait(4);
  await look("duel", "ROUND");
  await home();
  await look("menu-continue", "Continue");
  await arcade.tap("Reversed Snake: Stages");
  await arcade.press("a");
  await arcade.wait(60);
  await look("snake", "CAUGHT");
  await home();
  await arcade.tap("Saved");
  await look("saved", "points");
  await home();
  await arcade.tap("Tin Derby: Race");
  await look("toys", "Tusker");
  await arcade.tap("race");
  await look("grid", "All wound up");
  await arcade.tap("roll", "skip", "roll");
  await arcade.wait(1.2);
  await look("round", "Round 2");
  await arcade.press(...Array(7).fill("Enter"));
  await look("finish", "ace again");
  await home();
  await arcade.tap("Tin Derby: Cup");
  await look("entrance", "Which toy");
  await arcade.tap("Whisk");
  await look("cup", "Leg 1 of 5");
  await arcade.tap("Skip");
  await look("cup-end", "Points");
  await arcade.drop("team.csv", ROSTER);
  await look("guests", "Wolfgang");
  await arcade.tap("items", "race");
  await arcade.press(...Array(10).fill("Enter"));
  await look("guests-finish", "ace again");
  await home();
  await arcade.tap("Settings", "Key: up");
  await look("key", "Press a key");
  await arcade.press("p");
  await look("settings", "no longer means");
  await home();
  await arcade.tap("Files");
  await look("files", "Export everything");
  await home();
  await arcade.drop("typo.txt", `#####\n#P${"c".repeat(70)}x#\n#####`);
  await look("bad-map", "»x«");
  await arcade.drop("My maze.txt", "#######\n#Pcc#A#\n#######");
  await look("own-maps", "walled in");
  await arcade.tap("My maze");
  await arcade.press("d");
  await arcade.wait(6);
  await look("won", "Play again");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [browser, [folder, ...sizes]] = [await launch(), process.argv.slice(2)];
  for (const size of sizes.length > 0 ? sizes : Object.keys(SIZES)) {
    const arcade = await Arcade.open(await browser.newContext(SIZES[size]));
    let number = 10;
    await everyScreen(arcade, (name) => arcade.page.screenshot({ path: `${folder}/${size}-${number++}-${name}.png` }), process.env.PARTS?.split(","));
  }
  await browser.close();
}
