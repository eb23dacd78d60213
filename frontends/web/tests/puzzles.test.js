// Tiptoe, by thumb.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, PHONE_ON_ITS_SIDE, golden, host, visit } from "./arcade.js";

for (const device of [PHONE, PHONE_ON_ITS_SIDE]) {
  test(`a swipe is one step however long, and a tap steps or waits: ${device.viewport.width} wide`, async (t) => {
    const arcade = await visit(t, device);
    await arcade.tap("Tiptoe: Path", "Puzzle 1:");
    await arcade.settle();
    await arcade.touch([60, 200], [100, 200], [200, 200], [300, 200]);
    await arcade.lift();
    await arcade.expect("MOVES 1");
    for (const [tile, moves] of [[[2, 0], 2], [[2, 0], 3], [[0, 0], 3], [[2, 1], 4]]) {
      await arcade.touch(await arcade.tile(tile, [4, 3]));
      await arcade.lift();
      await arcade.expect(`MOVES ${moves}`);
    }
    await arcade.tapTwice("undo");
    await arcade.expect("MOVES 2");
    await arcade.reload();
    await arcade.tap("Continue");
    await arcade.expect("MOVES 2");
  });
}

test("the page makes the day's puzzle that the terminal does, and its link opens it unsolved", async (t) => {
  const address = await host(t);
  const arcade = await visit(t, PHONE, { address: `${address}#tiptoe`, time: "2027-01-10T12:00Z" });
  const puzzle = arcade.terminal(["new-puzzle", "--day", "2027-01-10"]);
  const { moves } = JSON.parse(arcade.terminal(["solve", "it.txt", "--json"], { "it.txt": puzzle }));
  await arcade.tap("Play");
  await arcade.press(...moves.map((move) => ({ up: "w", left: "a", down: "s", right: "d", wait: "Enter" })[move]));
  await arcade.wait(1);
  await arcade.tap("Share", "Skip");
  const link = await arcade.page.innerText("code");
  assert.match(arcade.terminal(["verify", link]), new RegExp(`${moves.length} moves, par ${moves.length}, no hints; Daily 2027-01-10`));

  const friend = await visit(t, PHONE, { address: link });
  await friend.expect("MOVES 0", `A friend: ${moves.length} moves`);
  await friend.follow(`${golden("puzzle-hinted.txt")}`.trim());
  await friend.expect("MOVES 0", "Inês: 13 moves, par 13, 2 hints");
});
