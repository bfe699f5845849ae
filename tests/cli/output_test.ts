import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { encodeLink } from "../../engine/links/mod.ts";
import { NIBBLER } from "../engine/contest/support.ts";
import { cliTest } from "./support.ts";

const LINUX_ONLY = { ignore: Deno.build.os !== "linux" };
const NAME = "a\x1B[2J\x9Bb\u202Ec\x7Fd";
const TRAIN = "train a.aw b.aw --generations 0 --rounds 2 --size 10 --ticks 20 --lock 1";
const BOTS = { "a.aw": "F L\n", "b.aw": "P\n" };

const linkTo = (name) => `#${encodeLink({ kind: "program", game: "autowar", name, text: "P" })}`;

cliTest("no command prints a user's control characters, and JSON keeps them escaped", {
  "a.aw": `F L * ${NAME}\n`,
  "b.aw": "P",
  "note.snake": `name: ${NAME}\nabout: ${NAME}\n${NIBBLER}`,
  "chat.txt": linkTo(NAME),
  [`named/${NAME}.aw`]: "G.nowhere",
  "bad.json": JSON.stringify({ game: "autowar", programs: ["P"], [NAME]: 1 }),
}, async ({ cli }) => {
  const printed = async (line) => {
    const { out, err } = await cli(line);
    assert.doesNotMatch((out + err).replace(/\r?\n/g, ""), /[\p{Cc}\p{Bidi_Control}]/u, line);
    return out;
  };
  assert.match(await printed("check note.snake named"), /^name: a�\[2J�b�c�d$/m);
  assert.match(await printed(TRAIN), /^F L \* a�/);
  assert.match(await printed("tournament chat.txt b.aw named --ticks 5 --csv"), /"a�\[2J/);
  assert.match(await printed("run bad.json"), /\\u202e/);
  assert.ok(JSON.parse(await printed(`${TRAIN} --json`)).text.includes(NAME));
  const { teams } = JSON.parse(await printed("match chat.txt b.aw --ticks 5 --json"));
  const { plan } = JSON.parse(await printed("tournament chat.txt b.aw --ticks 5 --json"));
  assert.deepEqual([teams[0].name, plan.entrants[0].name], [NAME, NAME]);
}, LINUX_ONLY);

cliTest("a long name is shortened, and still told from its namesake", {
  "long.snake": `name: ${"x".repeat(10_000)}`,
}, async ({ cli }) => {
  for (const command of ["match", "tournament"]) {
    const { out } = await cli(`${command} long.snake long.snake --ticks 5`);
    assert.match(out, /x…x+ \(2\)/);
    assert.doesNotMatch(out, /.{200}/);
  }
});

cliTest("a result that cannot be written is printed instead", BOTS, async ({ cli }) => {
  const unsaved = await cli(`${TRAIN} --out /dev/full`);
  assert.deepEqual([unsaved.status, unsaved.out], [1, "F L\n"]);
  assert.match(unsaved.err, /^\/dev\/full: The disk is full\. The result is printed/m);

  const full = openSync("/dev/full", "w");
  for (const line of [TRAIN, "tournament . --ticks 5 --csv", "match . --ticks 5 --json"]) {
    const { out } = await cli(line);
    const { status, err } = await cli(line, { stdio: ["pipe", full, "pipe"] });
    const [, rescued] = err.split("The disk is full. The result is printed here instead.\n");
    assert.deepEqual([status, rescued.trimStart()], [1, out.trimStart()]);
  }
  const silent = await cli(TRAIN, { stdio: ["pipe", "pipe", full] });
  assert.deepEqual([silent.status, silent.out], [0, "F L\n"]);
  closeSync(full);
}, LINUX_ONLY);

cliTest("a folder's tournament goes on without the files that cannot be read", {
  ...BOTS,
  "binary.aw": "F\0\0\0",
  "folder.aw/only.aw": "F\0\0\0",
}, async ({ cli, folder }) => {
  // Deno itself can neither make nor remove such a file.
  const withBadName = (command) =>
    spawnSync("sh", ["-c", `${command} "$(printf '\\377').aw"`], { cwd: folder });
  withBadName("echo F >");
  const { status, out, err } = await cli("tournament . --ticks 5 --json");
  withBadName("rm");
  assert.deepEqual([status, JSON.parse(out).report.standings.length], [0, 2]);
  assert.equal(err.match(/The file is left out/g).length, 3);
  assert.match(err, /^�\.aw: The file's name is not in UTF-8/m);
  assert.equal((await cli("tournament a.aw b.aw binary.aw")).status, 1);
  assert.match((await cli("tournament folder.aw")).err, /^[^\n]*only\.aw: .* left out\.\n$/);
}, LINUX_ONLY);
