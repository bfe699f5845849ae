import assert from "node:assert/strict";
import * as fc from "fast-check";
import { allWording } from "../../../cli/diagnostics.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { gradeProgram } from "../../../engine/levels/grade.ts";
import {
  chooseEntries,
  findLevelIn,
  markOf,
  printGradebookCsv,
  readChat,
} from "../../../engine/levels/gradebook.ts";
import { encodeLinkData } from "../../../engine/links/codec.ts";
import { decodeLink } from "../../../engine/links/mod.ts";
import { homeworkWording } from "../../../features/homework/diagnostics.ts";
import { levelWording } from "../../../features/levels/diagnostics.ts";
import { damagedData, damagedText } from "../../support/damage.ts";
import { checkProperty } from "../../support/property.ts";
import { classChat, FIXTURES, handIn, ODD_NAMES, WALK } from "./homework.ts";

const WORDING = { ...allWording, ...levelWording, ...homeworkWording };
const RULES = { checksums: null, samples: [] };

function assertWorded({ code, values }) {
  for (const say of Object.values(WORDING[code])) assert.equal(typeof say(values), "string");
}

Deno.test("a changed hand-in is marked, or left out in words, and spoils no other", () => {
  const handIns = Object.values(FIXTURES).map(({ handIns }) => unwrap(decodeLink(handIns[0].link)));
  const words = ["author", "level", "battle", "hill", "snakes", "F.nowhere", ...ODD_NAMES];
  const outcomes = new Set();
  checkProperty(
    fc.property(damagedData(handIns, words), (data) => {
      const chat = readChat(`${handIn("Control", "F")}\nOther: #${encodeLinkData(data)}`);
      const { entries, skipped } = unwrap(chooseEntries(WALK, chat.answers, RULES));
      const leftOut = [...chat.damaged, ...skipped];
      assert.equal(entries.length + leftOut.length, 2);
      for (const { reason } of leftOut) assertWorded(reason);
      outcomes.add(entries.length);

      const rows = entries.map((entry) => ({
        ...entry,
        ...markOf(WALK, entry.text, finish(gradeProgram(WALK, entry.text))),
      }));
      assert.equal(rows.find(({ author }) => author === "Control").stars, 3);
      assert.doesNotMatch(printGradebookCsv(rows, () => ""), /^"?[=+@]/m);
    }),
    500,
  );
  assert.deepEqual(outcomes, new Set([1, 2]));
});

Deno.test("damage to a chat costs at most the links that it touches, and invents no answer", () => {
  const whole = classChat();
  const known = new Set(readChat(whole).answers.map((answer) => JSON.stringify(answer)));
  checkProperty(
    fc.property(damagedText([whole], ["\n", "\n> ", "#pg1.", "pg2.", " ", "%"]), (text) => {
      const { answers, damaged } = readChat(text);
      assert.ok(answers.length >= known.size - 2);
      assert.ok(answers.every((answer) => known.has(JSON.stringify(answer))));
      for (const { reason } of damaged) assertWorded(reason);
      const level = findLevelIn(text);
      if (level.ok) assert.deepEqual(level.value, WALK);
      else assertWorded(level.diagnostics[0]);
    }),
  );
});
