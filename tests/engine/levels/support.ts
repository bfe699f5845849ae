import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { readLevel } from "../../../engine/levels/format.ts";
import { checkLevel, gradeProgram } from "../../../engine/levels/grade.ts";

export const WORDS = { title: "A title", task: "A task" };

/** One level of each game, with every optional field given. */
export const SAMPLES = {
  autowar: {
    game: "autowar",
    title: "К флагу 🚩",
    task: 'Reach the <b>flag</b> with `F`.\n"Quickly" {now}',
    hints: ["Walk."],
    start: "P",
    cap: 5,
    needed: 1,
    small: 1,
    quick: 3,
    tools: ["F", "L"],
    opponents: [{ name: "Post", text: "P" }],
    options: { size: 10, ticks: 5 },
    trials: [{
      robots: [{ team: 0, x: 2, y: 2, facing: "E" }, { team: 1, x: 7, y: 7, facing: "N" }],
      goal: [{ measure: "reach", cells: [[5, 2]] }],
    }, { seed: 2, ticks: 4 }],
    goal: [{ measure: "energy", least: 1, most: 500, always: true }],
    when: "ever",
    speed: 2,
  },
  snakes: {
    game: "snakes",
    ...WORDS,
    hints: [],
    start: "name: Mine",
    cap: 2,
    needed: 2,
    small: 1,
    quick: 2,
    tools: ["wall"],
    opponents: [{ name: "Scrap", text: "" }],
    options: { choice: "best", ticks: 5 },
    trials: [{ size: 6, snakes: [[[1, 1], [1, 2]], [[4, 4]]] }, { seed: 1 }],
    goal: [{ measure: "cover", most: 0, cells: [[0, 0], [5, 5]] }, { measure: "ring", most: 0 }],
    when: "end",
    speed: 8,
  },
  mk61: {
    game: "mk61",
    ...WORDS,
    hints: ["Square it.", "Then stop."],
    start: "Fx²",
    cap: 4,
    needed: 1,
    small: 2,
    quick: 2,
    tools: ["Fx²", "С/П"],
    trials: [
      [{ keys: "5 x→П1" }, { keys: "3 В/О С/П", X: "9", R1: "5" }],
      [{ keys: "4 В/О С/П", display: "16.", counter: "02" }],
    ],
  },
};

/** Reads and checks a level as one from outside is, and grades the text against it. */
export function grade(data, text) {
  return finish(gradeProgram(unwrap(checkLevel(unwrap(readLevel(data)))), text));
}
