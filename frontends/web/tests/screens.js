// A walk through every screen. `node tests/screens.js FOLDER` takes a picture of each, at three sizes.

import { fileURLToPath } from "node:url";
import { Arcade, DESKTOP, PHONE, PHONE_ON_ITS_SIDE, golden, launch } from "./arcade.js";

export const SIZES = { phone: PHONE, side: PHONE_ON_ITS_SIDE, desktop: DESKTOP };

export async function everyScreen(arcade, visit) {
  const look = async (name, text) => {
    await arcade.expect(text);
    await arcade.settle();
    await visit(name);
  };
  const home = async () => {
    while (await arcade.page.locator("#back").count()) await arcade.page.locator("#back").click();
  };
  await look("menu", "Kart Race");
  await arcade.tap("Instructions");
  await look("instructions", "Rules");
  await home();
  await arcade.tap("Endless Pac-Man");
  await arcade.press("a");
  await arcade.wait(5);
  await look("endless", "FRUIT");
  await arcade.tap("pause");
  await look("paused", "PAUSED");
  await arcade.tap("Resume");
  await arcade.wait(90);
  await look("name", "What is your name?");
  await arcade.page.fill("#field", "Wolfgang Amadeus");
  await arcade.tap("OK");
  await look("game-over", "GAME OVER");
  await arcade.tap("Share");
  await look("share", "SAgc");
  await home();
  await arcade.tap("High Scores");
  await look("scores", "Wolfgang");
  await home();
  await arcade.tap("Daily");
  await look("daily", "streak");
  await arcade.drop("won.ron", golden("pacman-won.ron"));
  await look("opened", "Race it");
  await arcade.tap("Watch");
  await arcade.wait(12);
  await look("replay", "1x");
  await arcade.press("End");
  await arcade.tap("Race it");
  await arcade.press("d");
  await arcade.wait(3);
  await look("race", "LEAD");
  await home();
  await arcade.tap("Pac-Man Duel");
  await arcade.press("a");
  await arcade.wait(4);
  await look("duel", "ROUND");
  await home();
  await arcade.tap("Snake in Stages");
  await look("snake", "to start");
  await home();
  await arcade.tap("Saved Games");
  await look("saved", "points");
  await home();
  await arcade.tap("Kart Race");
  await look("racers", "Bowser");
  await arcade.tap("next", "race");
  await look("grid", "On the grid");
  await arcade.tap("roll", "skip", "roll");
  await arcade.wait(1.5);
  await look("round", "Round 2");
  await arcade.press(...Array(7).fill("Enter"));
  await look("podium", "ace again");
  await home();
  await arcade.tap("Settings");
  await look("settings", "Key: up");
  await home();
  await arcade.tap("Open and Export");
  await look("files", "Export everything");
  await arcade.drop("typo.txt", "#####\n#Pcx#\n#####");
  await look("bad-map", "unknown character");
  await arcade.drop("My maze.txt", "#####\n#Pcc#\n#####");
  await look("own-maps", "My maze");
  await arcade.tap("My maze");
  await arcade.press("d");
  await arcade.wait(6);
  await look("won", "Play again");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await launch();
  for (const [size, device] of Object.entries(SIZES)) {
    const arcade = await Arcade.open(await browser.newContext(device));
    let number = 10;
    await everyScreen(arcade, (name) => arcade.page.screenshot({ path: `${process.argv[2]}/${size}-${number++}-${name}.png` }));
  }
  await browser.close();
}
