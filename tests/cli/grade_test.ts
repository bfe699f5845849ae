import assert from "node:assert/strict";
import { LEVELS } from "../../content/levels/campaign.ts";
import { textIn } from "../../content/examples/example.ts";
import { levelIn } from "../../content/levels/level.ts";
import { classChat, FIXTURES, handIn, ODD_NAMES, WALK } from "../engine/levels/homework.ts";
import { cliTest, inEveryEncoding } from "./support.ts";

const FILES = {
  "walk.level.json": FIXTURES.autowar.text,
  "chat.txt": classChat(),
  "class/a.aw": "F",
  "class/b.aw": "F.nowhere",
  "class/c.snake": "",
};
const marksIn = ({ out }) =>
  JSON.parse(out).map(({ name, author, passed, stars }) => [author ?? name, passed, stars]);

cliTest(
  "grade takes a campaign level's id, and answers to it in either language",
  {},
  async (t) => {
    const { id, game, source } = LEVELS.find(({ id }) => id === "autowar/first-move");
    t.write("start.aw", textIn(source.start, "en"));
    const link = handIn("Pupil 1", textIn(source.solutions[0], "ru"), levelIn(game, source, "ru"));
    const result = await t.cli(`grade ${id} start.aw ${link} --json`);
    assert.deepEqual([result.status, result.err], [0, ""]);
    assert.deepEqual(marksIn(result), [["start", false, 0], ["Pupil 1", true, 3]]);
  },
);

cliTest("grade gives the frozen hand-ins their marks in every game", {}, async ({ cli }) => {
  for (const { link, handIns } of Object.values(FIXTURES)) {
    const input = handIns.map(({ link }) => link).join("\n");
    assert.deepEqual(
      marksIn(await cli(`grade ${link} - --json`, { input })),
      handIns.map((
        { author, grade },
      ) => [author, grade?.passed ?? false, grade?.stars.length ?? 0]),
    );
  }
});

cliTest("grade marks a folder, and a mistake is only a failed row", FILES, async ({ cli }) => {
  const result = await cli("grade walk.level.json class class/a.aw --json");
  assert.equal(result.status, 0);
  assert.deepEqual(marksIn(result), [["a", true, 3], ["b", false, 0], ["a", true, 3]]);
  assert.match(JSON.parse(result.out)[1].reason, /line 1\..*nowhere/);
  assert.match(result.err, /^c: warning: This is for another game/);
});

cliTest("built-in snakes do not count as one author's", {}, async ({ cli }) => {
  const result = await cli(`grade ${FIXTURES.snakes.link} builtin:chaser builtin:nibbler --json`);
  assert.deepEqual(marksIn(result), [["Chaser", true, 3], ["Nibbler", false, 0]]);
});

cliTest("grade finds the level and the answers in one chat", FILES, async ({ cli }) => {
  const { status, out, err } = await cli("grade - -", { input: FILES["chat.txt"] });
  assert.equal(status, 0);
  assert.match(out, /^Passed: 23 of 28\.$/m);
  assert.match(out, /^Pupil 3 +yes +3\/3 +1 +The same program as: Pupil 2\.$/m);
  assert.match(out, /^Pupil 5 +no +0\/3 +6 +Too long: 6 commands, and the limit is 5\.$/m);
  assert.match(out, /^Pupil 4 +no .*Trial 1\. .*red cell/m);
  assert.ok(!out.includes("\x1B") && !out.includes("\u202E"));
  assert.match(err, /Pupil 8:”: warning: The link is cut off/);
  assert.match(err, /^Pupil 9: warning: This is an answer to another level[^]*--any-level/m);

  const any = marksIn(await cli("grade chat.txt chat.txt --any-level --json"));
  assert.equal(any.length, 29);
  assert.deepEqual(any.slice(-ODD_NAMES.length).map(([author]) => author), ODD_NAMES);
  const csv = await cli("grade walk.level.json chat.txt --csv --lang ru");
  assert.match(csv.out, /^"'=1\+1","To the flag",1,2,2,4,1,\d*,0,\r$/m);
  assert.match(csv.out, /^"Pupil 5",.*"Слишком длинно: 6 команд/m);
});

cliTest("a level's file is read in every encoding", FILES, async ({ cli, write }) => {
  for (const [encoding, bytes] of Object.entries(inEveryEncoding(FIXTURES.snakes.text))) {
    write("level.json", bytes);
    assert.match((await cli("grade level.json class/c.snake")).out, /^Догони хвост\n/, encoding);
  }
});

cliTest("grade names what is wrong with its input", FILES, async ({ cli, write }) => {
  const file = JSON.parse(FILES["walk.level.json"]);
  write("long.json", JSON.stringify({ ...file, options: { ticks: 60_000 } }));
  write("off.json", JSON.stringify({ ...file, trials: [{ size: 11 }] }));
  const refusals = {
    "walk.level.json": [2, /Name a level, and then/],
    "walk.level.json class --json --csv": [2, /cannot go together/],
    "autowar/nowhere class": [1, /no such level.*autowar\/first-move/],
    "class/a.aw class": [1, /^class\/a\.aw: There is no Poligon level here/],
    "long.json class": [1, /120000 ticks in all/],
    "off.json class": [1, /Trial 1 cannot be played\. “size”/],
    [`walk.level.json ${handIn("Pupil 1", "F", { ...WALK, cap: 9 })}`]: [1, /no answer to this/],
  };
  for (const [line, [status, reason]] of Object.entries(refusals)) {
    const result = await cli(`grade ${line}`);
    assert.deepEqual([result.status, result.out], [status, ""], line);
    assert.match(result.err, reason);
  }

  const partial = await cli("grade walk.level.json missing.aw class/a.aw --json");
  assert.deepEqual([partial.status, marksIn(partial)], [1, [["a", true, 3]]]);
  assert.match(partial.err, /^missing\.aw: There is no such file/);
});
