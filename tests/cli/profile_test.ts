import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { decodeLink, unwrap } from "../../engine/mod.ts";
import { army, PLANTED } from "../engine/contest/coach_support.ts";
import { cliTest } from "./support.ts";

const FILES = {
  "slow.aw": army({ walk: "F.bump G.walk" }),
  "wall.snake": PLANTED.snakes.find(({ kind }) => kind === "wall").bot
    .replace("Bite a tail", "Bite\x1B[2J"),
};

cliTest(
  "profile lists the commands, and links to a finding and its cure",
  FILES,
  async ({ cli }) => {
    const line = "profile slow.aw builtin:biter --rounds 5 --size 15 --seed 3";
    const { status, out } = await cli(`${line} --base https://example.org/p`);
    assert.equal(status, 0);
    assert.match(out, /^slow against Biter: 5 rounds, seed 3\.$/m);
    assert.match(out, /^ +1 +G\.walk +[\d.,]+ +[\d.]+% +[\d.]+%$/m);
    assert.match(out, /^1\. Your robots lose \d+% .* `G\.walk` on line 1\./m);
    assert.match(out, /https:\/\/example\.org\/p\/en\/manual\/autowar\/advice#unroll$/m);

    const { findings: [{ kind, example }], complete } = JSON.parse(
      (await cli(`${line} --json`)).out,
    );
    const { scenario, moment, selected } = unwrap(decodeLink(/\/autowar#(\S+)/.exec(out)[1]));
    assert.deepEqual(
      [kind, complete, scenario.size, scenario.seed, moment, selected],
      ["jumping", true, 15, example.seed, example.moment, example.actor],
    );
  },
);

cliTest(
  "profile lists a snake's cards safely, against a built-in snake",
  FILES,
  async ({ cli }) => {
    const { status, out } = await cli("profile wall.snake --lang ru");
    assert.equal(status, 0);
    assert.match(out, /^wall \(соперники? — .+\): 100 раундов/);
    assert.match(out, /^1 +[\d,]+% +[\d,]+ +Bite\uFFFD\[2J$/m);
    assert.match(out, /^1\. Змея застревала у стены .* карточка 2\.$/m);
  },
);

cliTest("profile refuses what cannot be played", { ...FILES, "bad.aw": "F.x" }, async ({ cli }) => {
  const refusals = [
    ["", 2, /1 to 4 bots|Name a file/],
    ["slow.aw ".repeat(5), 2, /1 to 4 bots/],
    ["slow.aw wall.snake", 1, /different games/],
    ["bad.aw", 1, /^bad\.aw:1:3: error/],
    ["wall.snake --size 10", 2, /--size does not apply/],
  ];
  for (const [operands, expected, message] of refusals) {
    const { status, out, err } = await cli(`profile ${operands}`);
    assert.deepEqual([status, out], [expected, ""], operands);
    assert.match(err, message);
  }
});

cliTest("Ctrl-C prints the profile so far, even in mid-round", FILES, async ({ start }) => {
  const child = start("profile builtin:walker builtin:walker --size 40 --ticks 1000000 --json");
  await once(child.stderr, "data");
  Deno.kill(child.pid, "SIGINT");
  const [[status], out] = await Promise.all([once(child, "close"), text(child.stdout)]);
  const { complete, cutShort, findings } = JSON.parse(out);
  assert.deepEqual([status, complete, cutShort], [130, false, 1]);
  assert.ok(findings.some(({ kind }) => kind === "jumping"));
}, { ignore: Deno.build.os === "windows" });
