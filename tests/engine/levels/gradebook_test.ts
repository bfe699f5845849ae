import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { encodeLevelLink, levelChecksum } from "../../../engine/levels/format.ts";
import { gradeProgram } from "../../../engine/levels/grade.ts";
import {
  chooseEntries,
  findLevelIn,
  markOf,
  printGradebookCsv,
  readChat,
} from "../../../engine/levels/gradebook.ts";
import { encodeLink } from "../../../engine/links/mod.ts";
import { checkProperty } from "../../support/property.ts";
import { classChat, FIXTURES, handIn, levelLink, WALK } from "./homework.ts";

const choose = (answers, level = WALK, samples = []) =>
  chooseEntries(level, answers, { checksums: [levelChecksum(level)], samples });
const entriesOf = (...lines) => unwrap(choose(readChat(lines.join("\n")).answers)).entries;
const textsOf = (...lines) => entriesOf(...lines).map(({ text }) => text);
const mark = (text, level = WALK) => markOf(level, text, finish(gradeProgram(level, text)));
const LAST_WEEK = { ...WALK, title: "Last week" };

Deno.test("an author's latest answer counts, however they typed their name", () => {
  const names = ["Ёж 1", " еж  1", "ЕЖ\u00A01\u200B"];
  const [entry, other] = entriesOf(...names.map((name, n) => handIn(name, "F ".repeat(n + 1))));
  assert.deepEqual([entry.text, entry.versions, other], ["F F F ", 3, undefined]);
});

Deno.test("a link that is sent again is the latest, and one that a reply quotes is not", () => {
  const [first, second] = [handIn("Pupil 1", "F"), handIn("Pupil 1", "F F")];
  assert.deepEqual(textsOf(first, second, first), ["F"]);
  assert.deepEqual(textsOf(first, second, `> ${first}`), ["F F"]);
  assert.deepEqual(textsOf(second, `> ${first}`), ["F F"]);
  assert.deepEqual(textsOf(`> ${first}`, `> ${second}`), ["F F"]);
});

Deno.test("answers without an author are never merged", () => {
  const answers = [undefined, "", " \u200B"].map((author) => ({
    ...WALK,
    name: "Bot",
    text: "F",
    author,
  }));
  const { entries } = unwrap(choose(answers));
  assert.deepEqual(entries.map(({ author, twins }) => [author, twins]), Array(3).fill([null, 1]));
});

Deno.test("an answer to another level or game is left out, and replaces nothing", () => {
  const chat = [
    handIn("Pupil 1", "F"),
    handIn("Pupil 1", "P", LAST_WEEK),
    handIn("Pupil 1", "", FIXTURES.snakes.level),
  ].join("\n");
  const { answers } = readChat(chat);
  const { entries, skipped } = unwrap(choose(answers));
  assert.deepEqual(entries.map(({ text }) => text), ["F"]);
  assert.deepEqual(skipped.map(({ from, reason }) => [from, reason.code]), [
    ["Pupil 1", "homework.other-level"],
    ["Pupil 1", "file.other-game"],
  ]);
  const any = unwrap(chooseEntries(WALK, answers, { checksums: null, samples: [] }));
  assert.deepEqual(any.entries.map(({ text }) => text), ["P"]);
});

Deno.test("a passport names the author, unless it came with the text that was copied", () => {
  const level = { ...FIXTURES.snakes.level, start: "author: Teacher\n" };
  const snake = (named, author) => ({
    game: "snakes",
    name: "S",
    text: `author: ${named}\n`,
    author,
  });
  const answers = ["Pupil 1", "Pupil 1", "Teacher", "Teacher", "Poligon"].map((name) =>
    snake(name)
  );
  const chosen = choose([...answers, snake("Pupil 1", "Pupil 2")], level, ["author: Poligon\n"]);
  assert.deepEqual(
    unwrap(chosen).entries.map(({ author }) => author),
    ["Pupil 1", null, null, null, "Pupil 2"],
  );
});

Deno.test("programs that differ only in comments and spelling are twins, but not the start", () => {
  const texts = ["F F", "F", "* Mine\nFORWARD\nF", "P", "PAUSE", "R", "F"];
  const entries = entriesOf(...texts.map((text, n) => handIn(`Pupil ${n}`, text)));
  assert.deepEqual(entries.map(({ twins }) => twins), [1, 2, 1, null, null, null, 2]);
  assert.deepEqual(entries.flatMap(({ isUnchanged }, n) => isUnchanged ? n : []), [3, 4]);
});

Deno.test("a battle's link gives every side but the level's own opponents", () => {
  const { level, solution } = FIXTURES.snakes;
  const link = encodeLink({
    kind: "battle",
    scenario: { game: "snakes", programs: [solution, level.opponents[0].text, "name: Third\n"] },
    names: ["First", "Second", "Third"],
    moment: { tick: 0, step: 0 },
    selected: null,
  });
  const { entries } = unwrap(choose(readChat(link).answers, level));
  assert.deepEqual(entries.map(({ name }) => name), ["First", "Third"]);
});

Deno.test("a damaged link is reported with the chat's words before it", () => {
  const link = handIn("Pupil 1", "F");
  const { answers, damaged } = readChat([
    `[10:02] Pupil 2: ${link.slice(0, -15)}`,
    `Pupil 1, [10:03]\n${link}\n`,
    `Pupil 3, [10:04]\n${link.slice(0, -8)}00000000`,
  ].join("\n"));
  assert.equal(answers.length, 1);
  assert.deepEqual(damaged.map(({ from, reason }) => [from, reason.code]), [
    ["[10:02] Pupil 2:", "link.cut-off"],
    ["Pupil 3, [10:04]", "link.damaged"],
  ]);
});

Deno.test("no text between the messages changes who is marked", () => {
  const links = [1, 2, 3].map((n) => handIn(`Pupil ${n}`, "F"));
  const noise = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.nat(90).map((n) => links[0].slice(0, n)),
  );
  return checkProperty(fc.property(fc.array(noise, { minLength: 3, maxLength: 3 }), (between) => {
    const entries = entriesOf(...links.flatMap((link, n) => [between[n], link]));
    assert.deepEqual(entries.map(({ author }) => author), ["Pupil 1", "Pupil 2", "Pupil 3"]);
  }));
});

Deno.test("a level is found in its file, its link, or the chat that answers it", () => {
  const chat = [levelLink(LAST_WEEK), handIn("Pupil 1", "F", LAST_WEEK), classChat()];
  const next = levelLink({ ...WALK, title: "Next week" });
  for (const text of [FIXTURES.autowar.text, encodeLevelLink(WALK), [...chat, next].join("\n")]) {
    assert.deepEqual(unwrap(findLevelIn(text)), WALK);
  }
  const codeOf = (text) => findLevelIn(text).diagnostics[0].code;
  assert.equal(codeOf(levelLink(WALK).slice(0, -20)), "link.cut-off");
  assert.equal(codeOf(encodeLevelLink(WALK).slice(0, -20)), "link.cut-off");
  assert.equal(codeOf(encodeLevelLink({ ...WALK, needed: 3 })), "level.too-few-trials");
  assert.equal(codeOf(handIn("Pupil 1", "F")), "level.not-a-level");
  assert.equal(codeOf("F F"), "level.not-a-level");
});

Deno.test("more than 256 answers are refused, and an author's earlier ones do not count", () => {
  const answers = (count, authors) =>
    Array.from(
      { length: count },
      (_, n) => ({ game: "autowar", name: "", text: "F", author: `${n % authors}` }),
    );
  assert.equal(unwrap(choose(answers(600, 256))).entries.length, 256);
  assert.deepEqual(choose(answers(257, 257)).diagnostics[0].values, { count: 257, limit: 256 });
});

Deno.test("a mark names every fault, and no trial that was not needed", () => {
  const kinds = (text, level) => mark(text, level).faults.map(({ kind }) => kind);
  assert.deepEqual(mark("F F"), { passed: true, stars: 2, size: 2, time: 4, faults: [] });
  assert.deepEqual(kinds("P P P P P P"), ["trial", "size"]);
  assert.equal(mark("F\nF.nowhere").faults[0].line, 2);
  const calculator = FIXTURES.mk61.level;
  assert.equal(mark("x→П1 Fx² С/П", calculator).faults[0].trial, 1);
  assert.deepEqual(kinds("x→П1 Fx² С/П", { ...calculator, needed: 1 }), []);
});

Deno.test("the CSV keeps formulas as text", () => {
  const [entry] = entriesOf(handIn('=1+"1";@x', "F"));
  assert.equal(
    printGradebookCsv([{ ...entry, ...mark("F") }], () => "-why"),
    "\uFEFFauthor,name,passed,stars,size,time,versions,twins,unchanged,reason\r\n" +
      `"'=1+""1"";'@x","To the flag",1,3,1,4,1,,0,"'-why"\r\n`,
  );
});
