// Nothing is lost.

import assert from "node:assert/strict";
import test from "node:test";
import { Arcade, DESKTOP, ENDLESS, GARDEN, PAGE, PHONE, golden, visit } from "./arcade.js";

async function beginAGame(arcade, mode = GARDEN) {
  await arcade.tap(mode);
  await arcade.press("a");
  await arcade.wait(4);
  return arcade.score();
}

const storage = (arcade) => arcade.page.evaluate(() => ({ ...localStorage }));

test("a game and the settings survive a reload and a closed tab", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.tap("Mute");
  const score = await beginAGame(arcade);
  await arcade.reload();
  await arcade.tap("Unmute", "Continue", "Resume");
  assert.equal(await arcade.score(), score);
  await arcade.press("s");
  await arcade.wait(5);
  const later = await arcade.score();
  assert.ok(later > score && score > 0);
  await Promise.all([arcade.page.waitForEvent("close"), arcade.page.close({ runBeforeUnload: true })]);
  const next = await Arcade.open(arcade.page.context());
  await next.expect(`${later} points`);
  assert.equal((await next.stored()).length, 1);
});

test("two tabs keep each other's games and settings", async (t) => {
  const first = await visit(t, DESKTOP);
  const second = await Arcade.open(first.page.context());
  await first.tap("Pip's Garden: Machines");
  await second.page.waitForFunction(() => localStorage.length > 0, null, { polling: 20 });
  await second.tap("Reversed Snake: Edges");
  await beginAGame(first);
  await beginAGame(second, ENDLESS);
  await first.tap("pause");
  await second.tap("pause");
  await first.reload();
  await first.expect("hard", "wrap");
  await first.tap("Saved");
  await first.expect("Pip's Garden (hard)", "Endless Garden");
});

const BROKEN = {
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  forbidden: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
};

for (const [how, before] of Object.entries(BROKEN)) {
  test(`where storage is ${how}, the game goes on, says so, and can be rescued`, async (t) => {
    const arcade = await visit(t, PHONE, { before });
    const score = await beginAGame(arcade);
    await arcade.tap("pause");
    await arcade.expect(`Could not save the game in this browser: its storage is ${how}`);
    const { name, bytes } = await arcade.download("Download my games");
    await arcade.tap("Resume");
    await arcade.press("s");
    await arcade.wait(5);
    assert.ok((await arcade.score()) > score);

    const elsewhere = await visit(t, DESKTOP);
    await elsewhere.drop(name, bytes);
    await elsewhere.tap("Back", "Continue");
    assert.equal(await elsewhere.score(), score);
  });
}

test("an export brings everything to another browser, and importing it twice adds nothing", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.tap("Reversed Snake: Edges");
  await beginAGame(arcade);
  await arcade.drop("mine.txt", "####\n#Pc#\n####");
  await arcade.drop("duel.ron", golden("pacman-duel.ron"));
  await arcade.tap("Keep it", "Back", "Files");
  const { name, bytes } = await arcade.download("Export everything");
  const other = await visit(t, PHONE);
  for (const said of ["Added: 2 games, 1 map", "Added: nothing."]) {
    await other.drop(name, bytes);
    await other.expect(said);
    assert.deepEqual(await storage(other), await storage(arcade));
  }
});

test("what the first version stored, and its export, still open", async (t) => {
  const stored = await visit(t, DESKTOP);
  await stored.page.evaluate((items) => Object.assign(localStorage, items), JSON.parse(golden("browser-1.storage.json")));
  await stored.reload();
  const imported = await visit(t, DESKTOP);
  await imported.drop("export.json", golden("browser-1.export.json"));
  await imported.tap("Back");
  for (const arcade of [stored, imported]) {
    await arcade.expect("wrap");
    await arcade.tap("Pip's Garden: Maps");
    await arcade.expect("Corridor");
    await arcade.tap("Back", "Scores");
    await arcade.expect("Inês 李");
    await arcade.tap("Back", "Continue");
    await arcade.expect("PAUSED");
    assert.equal(await arcade.notice(), "");
  }
});

test("a year of Daily fits, at five long games a day", async (t) => {
  const arcade = await visit(t, DESKTOP);
  // Longer than most: a game of over three minutes.
  await arcade.drop("long.ron", golden("pacman-endless.ron"));
  await arcade.tap("Keep it");
  await arcade.drop("daily.ron", golden("pacman-daily.ron"));
  await arcade.tap("Keep it");
  const items = Object.entries(await storage(arcade));
  const [[name], longest] = [items.find(([key]) => key.includes("daily")), items.find(([key]) => !key.includes("daily"))[1]];
  await arcade.page.evaluate(([name, code]) => {
    for (let count = 0; count < 5 * 366; count++) localStorage.setItem(name.replace(/_\w{8}\.ron/, `_${count}.ron`), code);
  }, [name, longest]);
  await arcade.page.goto(PAGE.href);
  await beginAGame(arcade);
  await arcade.tap("pause");
  assert.deepEqual([await arcade.notice(), (await arcade.stored()).length], ["", 5 * 366 + 3]);
});
