// `node tests/bench.js` measures the built page as a phone whose processor is slowed four times.

import { Arcade, ENDLESS, PHONE, golden, launch } from "./arcade.js";

const SLOWDOWN = 4;
const STARTS = 9;
const PLAY_SECONDS = 10;
const DAYS = 365;
/** Of ten years, as puzzle-core's `days` example finds them. */
const SLOWEST_PUZZLES = ["2035-06-03", "2032-01-17", "2033-07-29"];

const browser = await launch();
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function slowPhone() {
  const before = () => {
    // The menu is there in the frame after its first button is made.
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".entry")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (window.menuAt = performance.now())));
    }).observe(document, { childList: true, subtree: true });
  };
  const arcade = await Arcade.open(await browser.newContext(PHONE), { before, isLive: true });
  await arcade.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return arcade;
}

async function timeToMenu(arcade) {
  const times = [];
  while (times.length < STARTS) {
    await arcade.reload();
    times.push(await (await arcade.page.waitForFunction(() => window.menuAt, null, { polling: 500 })).jsonValue());
  }
  return `${median(times).toFixed(0)} ms`;
}

/** In the page. */
async function countFrames(seconds) {
  const [times, nextFrame] = [[], () => new Promise(requestAnimationFrame)];
  while (times.length < 2 || times.at(-1) - times[0] < seconds * 1000) times.push(await nextFrame());
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return `${(gaps.length / seconds).toFixed(1)} frames a second, the longest ${Math.max(...gaps).toFixed(0)} ms`;
}

const timeToOpen = (arcade, label, layout = "table") =>
  arcade.page.evaluate(async ([label, layout]) => {
    await new Promise((resolve) => setTimeout(resolve, 700));
    const [button, start] = [[...document.querySelectorAll(".entry")].find((it) => it.innerText.startsWith(label)), performance.now()];
    button.click();
    while (!document.querySelector(`body.${layout}`)) await new Promise(requestAnimationFrame);
    return `${(performance.now() - start).toFixed(0)} ms`;
  }, [label, layout]);

const arcade = await slowPhone();
console.log("the menu:", await timeToMenu(arcade));
for (const name of ["garden-endless.ron", "snake-outlasted.ron"]) {
  await arcade.drop(name, golden(name));
  await arcade.tap("Watch");
  console.log(`a replay of ${name}:`, await arcade.page.evaluate(countFrames, PLAY_SECONDS));
  await arcade.tap("Back");
}
await arcade.tap(ENDLESS);
await arcade.press("a");
console.log("play, with its sounds and saves:", await arcade.page.evaluate(countFrames, PLAY_SECONDS));

for (const day of SLOWEST_PUZZLES) {
  const phone = await slowPhone();
  await phone.page.evaluate((now) => (Date.now = () => now), Date.parse(day));
  await phone.tap("Tiptoe: Daily");
  console.log(`making and proving the puzzle of ${day}:`, await timeToOpen(phone, "Play", "puzzle"));
  await phone.page.close();
}

await arcade.drop("daily.ron", golden("garden-daily.ron"));
await arcade.tap("Keep it");
await arcade.page.evaluate((days) => {
  const [name, code] = Object.entries(localStorage).find(([key]) => key.includes("daily"));
  for (let day = 0; day < days; day++) localStorage.setItem(name.replace(/friend(.*)_\w+\.ron/, `player$1_${`${day}`.padStart(8, "0")}.ron`), code);
}, DAYS);
console.log(`the menu, with ${DAYS} Dailies:`, await timeToMenu(arcade));
for (const label of ["Daily", "Scores"]) {
  console.log(`${label}, with them:`, await timeToOpen(arcade, label));
  await arcade.tap("Back");
}
await browser.close();
