import assert from "node:assert/strict";
import { LIMITS } from "../../engine/limits.ts";
import { NIBBLER } from "../engine/contest/support.ts";
import { encodeSnk, plainSnk } from "../engine/snakes/gamos_file.ts";
import { cliTest, inEveryEncoding } from "./support.ts";

cliTest("check prints the canonical form, and faults as file:line:column", {
  "good.aw": "go: FORWARD.go * on and on\n  STOP.go",
  "bad.aw": "F\n  G.nowhere",
}, async ({ cli }) => {
  const good = await cli("check good.aw");
  assert.equal(good.status, 0);
  assert.match(good.err, /^good\.aw:2:3: warning: /);
  assert.deepEqual(await cli("check - --game autowar", { input: good.out }), { ...good, err: "" });

  const both = await cli("check bad.aw good.aw");
  assert.deepEqual([both.status, both.out], [1, good.out]);
  assert.match(both.err, /^bad\.aw:2:5: error: There is no label “nowhere”/);
});

cliTest("check reads every encoding", {}, async ({ cli, write }) => {
  const text = "* Идём вперёд, пока не упрёмся\r\nначало: F.начало\r\n";
  const files = Object.entries(inEveryEncoding(text));
  files.forEach(([name, bytes]) => write(`bots/${name}.aw`, bytes));
  const { out } = await cli("check - --game autowar", { input: text });
  assert.match(out, /начало/);
  assert.deepEqual(await cli("check bots"), { status: 0, out: out.repeat(files.length), err: "" });
});

cliTest("check reads snakes, Gamos files and calculator listings", {
  "a.snake": NIBBLER,
  "B.SnK": encodeSnk(plainSnk(2)),
  "cut.snk": encodeSnk(plainSnk(2)).subarray(0, 200),
  "text.snk": NIBBLER,
  "sum.mk61": "1 В↑ 2 + С/П",
}, async ({ cli }) => {
  assert.equal((await cli("check text.snk")).out, NIBBLER);
  assert.equal((await cli("check a.snake")).out, NIBBLER);
  assert.match((await cli("check B.SnK")).out, /^name: УЖ\n/);
  assert.equal((await cli("check cut.snk")).status, 1);
  assert.equal((await cli("check sum.mk61")).out, "01 0E 02 10 50\n");
});

cliTest("check opens .mkl and .pmk text, and refuses a binary one", {
  "a.MKL": ".ORG 0\n\t32 -\n.END",
  "b.pmk": "00\tБП\n01\t+",
  "c.pmk": Uint8Array.of(0xAC, 0xED, 0, 5, 0x73, 0x72, 0, 1),
}, async ({ cli }) => {
  assert.equal((await cli("check a.MKL")).out, "03 02 11\n");
  const guessed = await cli("check b.pmk");
  assert.equal(guessed.out, "51 10\n");
  assert.match(guessed.err, /warning.*read as address 10/);
  const binary = await cli("check c.pmk");
  assert.equal(binary.status, 1);
  assert.match(binary.err, /not text/);
});

cliTest("--game overrides the ending, and without either the text decides if it can", {
  "snake.aw": NIBBLER,
  "snake.txt": NIBBLER,
  "notes.txt": "buy milk",
}, async ({ cli }) => {
  assert.equal((await cli("check snake.aw --game snakes")).out, NIBBLER);
  assert.equal((await cli("check snake.txt")).out, NIBBLER);
  assert.match((await cli("check notes.txt")).err, /Give --game/);
});

cliTest("a program past a limit is refused with the limit named", {
  "big.aw": "*".repeat(LIMITS.programBytes + 1),
  "long.aw": "F ".repeat(LIMITS.autowarCommands + 1),
  "huge.aw": new Uint8Array(LIMITS.fileBytes + 1),
}, async ({ cli }) => {
  const { status, err } = await cli("check big.aw long.aw huge.aw");
  assert.equal(status, 1);
  assert.match(err, /^big\.aw.*256 KiB.*\nlong\.aw.*10,?000.*\nhuge\.aw.*32 MiB.*\n$/);
});
