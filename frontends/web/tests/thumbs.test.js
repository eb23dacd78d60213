// A second tap never does something else, and the focus goes where it looks as if it should.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, GARDEN, PAGE, PHONE, PHONE_ON_ITS_SIDE, golden, visit } from "./arcade.js";

const [, , DAILY_CODE] = `${golden("gardens.codes")}`.split("\n");

for (const [way, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`a double tap does one thing: ${way}`, async (t) => {
    const arcade = await visit(t, device);
    await arcade.tap(GARDEN);
    await arcade.press("a");
    await arcade.wait(4);
    await arcade.tapTwice("pause");
    await arcade.expect("PAUSED");
    await arcade.tap("Main menu", "Saved");
    await arcade.tapTwice("Remove");
    await arcade.expect("for good?");
    assert.equal((await arcade.stored()).length, 1);

    await arcade.follow(DAILY_CODE);
    await arcade.tapTwice("Keep it");
    assert.equal((await arcade.stored()).length, 2);

    await arcade.tap("Back", "Tin Derby: Race", "race");
    await arcade.press(...Array(9).fill("Enter"));
    await arcade.tapTwice("skip");
    await arcade.expect("ace again");
  });
}

test("after a race from a link, the address is the reply, and Share offers to sign it", async (t) => {
  const arcade = await visit(t, PHONE, { address: `${PAGE.href}#${DAILY_CODE}` });
  await arcade.expect("Ana challenges you", "8610 points to beat");
  await arcade.tap("Race it");
  await arcade.press("a");
  await arcade.wait(90);
  await arcade.press("Escape");
  const score = await arcade.score();
  await arcade.tap("Share my reply", "sign");
  await arcade.page.fill("#field", "Bo");
  await arcade.tap("OK");
  await arcade.expect("SAgc");
  const reply = JSON.parse(arcade.terminal(["verify", "--json", arcade.page.url()]));
  assert.deepEqual([reply.score, reply.name], [score, "Bo"]);
});

test("a new screen starts at its top", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.tap("Settings");
  const scroll = (by) => arcade.page.evaluate((by) => (document.querySelector("main").scrollTop += by), by);
  assert.ok((await scroll(500)) > 0);
  await arcade.tap("Back", "Help");
  assert.equal(await scroll(0), 0);
});

test("Tab changes no toy that was picked, and arrows follow a row of buttons", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.tap("Tin Derby: Race");
  const picked = await arcade.page.innerText("#racers");
  await arcade.press(...Array(9).fill("Tab"));
  assert.equal(await arcade.page.innerText("#racers"), picked);

  await arcade.tap("Back", "Scores", "Back");
  await arcade.press("ArrowRight");
  assert.equal(await arcade.page.evaluate(() => document.activeElement.innerText), "Help");
});

test("of several files, a refused one is named", async (t) => {
  const arcade = await visit(t, DESKTOP);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await arcade.page.setInputFiles("#picker", [file("bad.txt", "####\n#Px#\n####"), file("good.txt", "####\n#Pc#\n####")]);
  await arcade.expect("bad.txt", "good");
});
