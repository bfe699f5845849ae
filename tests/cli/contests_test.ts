import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { unwrap } from "../../engine/diagnostic.ts";
import { decodeLink, encodeLink } from "../../engine/links/mod.ts";
import { BITER, CHASER, NIBBLER, WALKER } from "../engine/contest/support.ts";
import { cliTest } from "./support.ts";

const SNAKES = { "chaser.snake": CHASER, "nibbler.snake": NIBBLER, "idle.snake": "" };

cliTest(
  "match gives intervals, a verdict and a link to the worst loss",
  SNAKES,
  async ({ cli }) => {
    const { status, out } = await cli("match idle.snake chaser.snake --base https://example.org");
    assert.equal(status, 0);
    assert.match(out, /^15 rounds, seed 0\./);
    assert.match(out, /^idle .* \d+\.\d% \([\d.]+–[\d.]+%\)$/m);
    assert.match(out, /chaser is stronger, with 95% confidence/);
    const [, seed] = /Worst loss of idle: round \d+, seed (\d+)/.exec(out);
    assert.equal(unwrap(decodeLink(out)).scenario.seed, Number(seed));
    assert.match((await cli("match idle.snake idle.snake")).out, /Too close to call.*idle \(2\)/);
  },
);

cliTest(
  "match shows margins, and links to a stalemate where they are the rule",
  SNAKES,
  async ({ cli }) => {
    const rout = (await cli("match builtin:walker builtin:biter --size 10")).out;
    assert.match(rout, /^Ticks it lasted then +\d+ +—$/m);
    assert.match(rout, /^Share of robots at first contact +[\d.]+% +[\d.]+%$/m);
    assert.match(rout, /^Tick \d+ +[\d.]+ +[\d.]+$/m);
    assert.doesNotMatch(rout, /stalemate/);

    const line = "match idle.snake idle.snake --rounds 200 --ticks 20";
    const { margins, firstRounds } = JSON.parse((await cli(`${line} --json`)).out);
    const { out } = await cli(`${line} --base https://example.org`);
    assert.match(out, new RegExp(`^Mean length +${margins.teams[0].size.toFixed(1)} `, "m"));
    assert.match(out, new RegExp(`stalemates: ${margins.stalemates} of 200 had no winner`));
    const { seed } = unwrap(decodeLink(out.trim().split("\n").at(-1))).scenario;
    assert.equal(firstRounds.find((round) => round.seed === seed).winner, null);
  },
);

cliTest("a match is the same on one thread and on three", SNAKES, async ({ cli }) => {
  const line = "match . --rounds 6000 --ticks 300 --seed 9 --choice best --json --jobs";
  const { out } = await cli(`${line} 1`);
  const { conditions, rounds, teams } = JSON.parse(out);
  assert.deepEqual(conditions, { game: "snakes", rules: 1, seed: 9, ticks: 300, choice: "best" });
  assert.deepEqual([rounds, teams.map(({ name }) => name)], [6000, ["chaser", "idle", "nibbler"]]);
  assert.equal((await cli(`${line} 3`)).out, out);
});

cliTest("a long match shows progress, and Ctrl-C prints what is done", {
  "walker.aw": WALKER,
}, async ({ start }) => {
  const child = start("match walker.aw walker.aw --rounds 1000000 --jobs 1 --json");
  const [progress] = await once(child.stderr, "data");
  assert.match(String(progress), /^\d+ \/ 1000000 /);
  Deno.kill(child.pid, "SIGINT");
  const [[status], out] = await Promise.all([once(child, "close"), text(child.stdout)]);
  const { complete, rounds } = JSON.parse(out);
  assert.deepEqual([status, complete], [130, false]);
  assert.ok(rounds >= parseInt(progress));
}, { ignore: Deno.build.os === "windows" });

cliTest(
  "a chat of thirty links is a tournament, which its JSON plays again",
  {},
  async ({ cli, write }) => {
    const messages = Array.from({ length: 30 }, (_, at) => {
      const text = at ? NIBBLER + "\n".repeat(at) : CHASER;
      const bot = { kind: "program", game: "snakes", name: "Mine", text };
      return `[12:${at}] try https://example.org/en/snakes#${encodeLink(bot)}, it bites`;
    });
    write("chat.txt", [...messages, "and #pg1.AAAA", `> ${messages[0]}`].join("\n"));
    const { out, err } = await cli("tournament chat.txt --rounds 2 --json");
    const { standings, rounds } = JSON.parse(out).report;
    assert.deepEqual([new Set(standings.map(({ name }) => name)).size, rounds], [30, 30 * 29]);
    assert.match(err, /^chat\.txt #31: warning/);
    assert.equal((await cli("tournament - --json", { input: out })).out, out);
  },
);

cliTest("a tournament leaves out what is over the cap, and keeps names as text", {
  ...SNAKES,
  "formula.snake": "name: =1+1",
  "paint.snake": "name: a\x1B[31mb",
}, async ({ cli }) => {
  const { status, out, err } = await cli("tournament . --cap 1 --group 3");
  assert.deepEqual([status, err], [0, "chaser is left out. Its size is 2, and the limit is 1.\n"]);
  assert.match(out, /^60 rounds.*\n1 +nibbler .*Head to head/s);
  assert.ok(!out.includes("\x1B"));
  assert.match((await cli("tournament . --csv")).out, /^\d,"'=1\+1",\d+,/m);
});

cliTest("train starts from no cards, and prints a snake and its gain", SNAKES, async ({ cli }) => {
  const terms = "--against nibbler.snake --generations 1 --rounds 100 --ticks 150";
  const { status, out, err } = await cli(`train idle.snake ${terms}`);
  assert.equal(status, 0);
  assert.match(out, /^card /);
  assert.match(err, /over 100 rounds that it never trained on\.\nGain: \+/);
  const { text, exam } = JSON.parse(
    (await cli(`train --game snakes ${terms} --json --jobs 3`)).out,
  );
  assert.deepEqual([text, exam.rounds], [out, 100]);
});

cliTest("train keeps locked lines, writes --out and shows the difference", {
  "biter.aw": `${BITER}idle: T9\n`,
  "walker.aw": WALKER,
}, async ({ cli, folder }) => {
  const terms = "--generations 1 --size 10 --ticks 100 --rounds 10 --lock 2-4 --out new.aw";
  const { status, out, err } = await cli(`train biter.aw walker.aw ${terms}`);
  assert.deepEqual([status, out], [0, ""]);
  assert.ok(readFileSync(join(folder, "new.aw"), "utf8").includes(BITER.replace(/^.*\n/, "")));
  assert.match(err, /^--- start\n.*^-idle: T9$/ms);
});

cliTest("train takes a hill's conditions, cap, group size and bots", {
  "melee.json": JSON.stringify({
    format: "poligon-tournament",
    version: 1,
    plan: {
      conditions: { game: "autowar", seed: 3, size: 10, ticks: 100 },
      entrants: [..."abcd"].map((name) => ({ name, text: WALKER })),
      groupSize: 4,
      rounds: 1,
      cap: 4,
    },
  }),
  "walker.aw": WALKER,
  "biter.aw": BITER,
  "chaser.snake": CHASER,
}, async ({ cli }) => {
  const { out } = await cli("train walker.aw --hill melee.json --generations 3 --json --jobs 1");
  const { conditions, text, exam } = JSON.parse(out);
  assert.deepEqual([conditions.size, conditions.ticks, conditions.seed], [10, 100, 3]);
  assert.ok(exam.before.low < 0.25 && exam.before.high > 0.25, "one of four equal bots");
  assert.ok(text.match(/\b[A-Z]/g).length <= 4);

  assert.match((await cli("train biter.aw --hill melee.json")).err, /biter\.aw.*\b4\b/);
  assert.match((await cli("train chaser.snake --hill melee.json")).err, /hill is for autowar/);
  assert.match((await cli("train --game snakes --hill autowar/open")).err, /hill is for autowar/);
  assert.match((await cli("train --hill autowar/none")).err, /no hill or file/);
});

cliTest("a repeated Ctrl-C ends a command that is stuck printing", {
  "walker.aw": WALKER,
  // More than a pipe holds, and nobody reads it.
  "wordy.aw": `P *${"\x7F".repeat(250_000)}`,
}, async ({ start }) => {
  const child = start("tournament . --rounds 1000000 --jobs 1 --json");
  await once(child.stderr, "data");
  Deno.kill(child.pid, "SIGINT");
  await once(child.stdout, "readable");
  Deno.kill(child.pid, "SIGINT");
  const [, signal] = await once(child, "exit");
  assert.equal(signal, "SIGINT");
  child.stdout.destroy();
}, { ignore: Deno.build.os === "windows" });
