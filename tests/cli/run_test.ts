import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { unwrap } from "../../engine/diagnostic.ts";
import { runScenario } from "../../engine/run_scenario.ts";
import { BITER, WALKER } from "../engine/contest/support.ts";
import { cliTest, inEveryEncoding, jsonLines } from "./support.ts";

const DUEL = { game: "autowar", size: 10, seed: 3, ticks: 50, programs: [BITER, WALKER] };
const RESULT = unwrap(runScenario(DUEL));

const casesOf = (path) => readFileSync(new URL(`../${path}.jsonl`, import.meta.url), "utf8");

cliTest(
  "run plays the cases of both battle games, in order, on any number of threads",
  {},
  async ({ cli }) => {
    const input = casesOf("engine/autowar/cases/cases") + casesOf("engine/snakes/cases/cases");
    const alone = await cli("run - --jobs 1", { input });
    assert.deepEqual([alone.status, alone.err], [0, ""]);
    const results = jsonLines(alone.out);
    assert.equal(results.length, jsonLines(input).length);
    jsonLines(input).forEach(({ id, expect }, line) => {
      for (const field in expect) assert.deepEqual(results[line][field], expect[field], id);
    });
    assert.deepEqual(await cli("run - --jobs 3", { input }), alone);
  },
);

cliTest("run gives a calculator's whole state after each step", {}, async ({ cli }) => {
  const scenario = { game: "mk61", program: "", steps: [{ keys: ["1"] }, { keys: ["2"] }] };
  const [{ steps }] = jsonLines((await cli("run -", { input: JSON.stringify(scenario) })).out);
  assert.deepEqual(steps.map(({ x }) => x), ["1.0000000e0", "1.2000000e1"]);
  assert.equal(Object.keys(steps[1].r).length, 15);
});

cliTest(
  "a bad scenario gets an error line, the others still run, and the status is 1",
  {},
  async ({ cli }) => {
    const bad = [{ ticks: 1_000_001 }, { programs: ["G.x"] }, { game: "chess" }, { rules: 2 }];
    const lines = [
      '{"game":',
      ...[...bad, {}].map((change) => JSON.stringify({ ...DUEL, ...change })),
    ];
    const { status, out } = await cli("run -", { input: lines.join("\r\n\r\n") });
    const results = jsonLines(out);
    assert.deepEqual([status, results.pop()], [1, RESULT]);
    const causes = [/JSON/, /1000000/, /no label “x”/, /game/, /rules/];
    assert.equal(results.length, causes.length);
    causes.forEach((cause, line) => assert.match(results[line].error, cause));
  },
);

cliTest("run reads one scenario over many lines, in any encoding", {}, async ({ cli, write }) => {
  const russian = { ...DUEL, programs: [BITER, WALKER.replaceAll("turn", "поворот")] };
  const files = Object.entries(inEveryEncoding(JSON.stringify(russian, null, 2)));
  files.forEach(([name, bytes]) => write(name, bytes));
  const { out } = await cli(`run ${files.map(([name]) => name).join(" ")}`);
  assert.deepEqual(jsonLines(out), files.map(() => RESULT));
});

cliTest(
  "run answers each line as it comes, so a program can converse with it",
  {},
  async ({ start }) => {
    const child = start("run -");
    child.stdin.write(`${JSON.stringify(DUEL)}\n`);
    const [answer] = await once(child.stdout, "data");
    assert.deepEqual(JSON.parse(answer), RESULT);
    child.stdin.end();
    assert.deepEqual(await once(child, "close"), [0, null]);
  },
);
