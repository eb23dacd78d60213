// The main jobs in Firefox, in real time. Playwright drives only a Firefox of its own build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { GARDEN, GOLDEN, golden, host } from "./arcade.js";

test("in Firefox a game is played and continued, a link raced, a file opened and a derby run", async (t) => {
  const executablePath = process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000, defaultViewport: { width: 500, height: 700 } });
  t.after(() => browser.close());
  const [address, page, problems] = [await host(t), await browser.newPage(), []];
  page.on("pageerror", (error) => problems.push(error));

  const text = () => page.evaluate(() => document.body.innerText.replace(/\s+/g, " "));
  async function expect(pattern) {
    for (let tries = 0; tries < 600 && !pattern.test(await text()); tries++) await sleep(100);
    assert.match(await text(), pattern);
  }
  async function click(name) {
    await sleep(700);
    const find = (name) => [...document.querySelectorAll("button")].find((it) => it.checkVisibility() && (it.ariaLabel ?? it.innerText).toLowerCase().startsWith(name));
    const button = (await page.evaluateHandle(find, name.toLowerCase())).asElement();
    assert.ok(button, `no ${name} in: ${await text()}`);
    await button.click();
  }

  await page.goto(address);
  await expect(/Tin Derby/);
  await click(GARDEN);
  await page.keyboard.press("ArrowLeft");
  await expect(/SCORE [1-9]/);
  assert.ok(await page.$eval("#board", (board) => new Set(board.getContext("2d").getImageData(0, 0, board.width, board.height).data).size > 20));
  await page.reload();
  await expect(/0 points/);
  await click("Continue");
  await expect(/PAUSED/);

  await page.evaluate((code) => void (location.hash = code), `${golden("gardens.codes")}`.split("\n")[2]);
  await expect(/Ana challenges you/);
  await click("Share");
  await expect(/arcade\.html#SAgc/);
  await click("Back");
  await click("Race it");
  await expect(/LEAD/);

  await (await page.$("#picker")).uploadFile(fileURLToPath(new URL("garden-endless.ron", GOLDEN)));
  await expect(/104480 points to beat/);
  await click("Back");
  await click("Tin Derby: Race");
  await click("race");
  await expect(/All wound up/);
  await click("roll");
  await expect(/Round 1/);
  assert.deepEqual(problems, []);
});
