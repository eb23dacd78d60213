// Goes for the nearest dewdrop, and keeps away from whatever is red. It plays every game.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

/** @typedef {{ x: number, y: number, state?: string }} Figure */
const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0], wait: [0, 0] };

/** @param {{ board: string[], you: Figure, chasers: Figure[], legal: (keyof typeof STEPS)[] }} turn */
function choose({ board, you, chasers, legal }) {
  const [red, seen] = [chasers.filter((it) => it.state === "red"), new Set()];
  const queue = legal.map((first) => ({ x: you.x + STEPS[first][0], y: you.y + STEPS[first][1], first }));
  let best = legal[0];
  // Breadth first: the queue grows as it is read.
  for (const { x, y, first } of queue) {
    const isRisky = red.some((it) => Math.abs(it.x - x) + Math.abs(it.y - y) <= 1);
    if (isRisky || "#-@".includes(board[y]?.[x] ?? "#") || seen.has(`${x},${y}`)) continue;
    seen.add(`${x},${y}`);
    best = first;
    if ("o*$".includes(board[y][x])) break;
    queue.push(...Object.values(STEPS).map(([dx, dy]) => ({ x: x + dx, y: y + dy, first })));
  }
  return best;
}

for await (const line of createInterface({ input: stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") stdout.write(`${choose(message)}\n`);
}
