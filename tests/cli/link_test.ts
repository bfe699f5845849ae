import assert from "node:assert/strict";
import { unwrap } from "../../engine/diagnostic.ts";
import { decodeLink } from "../../engine/links/mod.ts";
import { runScenario } from "../../engine/run_scenario.ts";
import { BITER, WALKER } from "../engine/contest/support.ts";
import { cliTest } from "./support.ts";

const BOTS = { "biter.aw": BITER, "walker.aw": WALKER };
const BASE = "--base https://example.org/poligon/";

cliTest("a bot's link serves wherever its file does", BOTS, async ({ cli }) => {
  const { out: link } = await cli(`link ${BASE} biter.aw`);
  assert.match(link, /^https:\/\/example\.org\/poligon\/en\/autowar#pg1\.[\w.-]+\n$/);
  assert.equal(unwrap(decodeLink(link)).text, BITER);
  for (const line of ["check BOT", "match BOT walker.aw --size 10 --rounds 2 --json"]) {
    assert.deepEqual(
      await cli(line.replace("BOT", link)),
      await cli(line.replace("BOT", "biter.aw")),
    );
  }
  const cut = await cli(`check ${link.slice(0, -20)}`);
  assert.equal(cut.status, 1);
  assert.match(cut.err, /cut off/);
});

cliTest("several bots make a battle's link, which run plays", BOTS, async ({ cli }) => {
  const { out: link } = await cli(`link ${BASE} biter.aw walker.aw --seed 5 --ticks 80 --strip`);
  const { names, scenario } = unwrap(decodeLink(link));
  assert.deepEqual(names, ["biter", "walker"]);
  assert.doesNotMatch(scenario.programs[0], /\*/);
  const expected = runScenario({ game: "autowar", seed: 5, ticks: 80, programs: [BITER, WALKER] });
  assert.deepEqual(JSON.parse((await cli(`run ${link}`)).out), unwrap(expected));
});

cliTest("a program's link names its author, and a battle's cannot", BOTS, async ({ cli }) => {
  const { out: link } = await cli(`link ${BASE} biter.aw --author Pupil`);
  assert.equal(unwrap(decodeLink(link)).author, "Pupil");
  assert.equal(unwrap(decodeLink((await cli(`link ${BASE} --strip ${link}`)).out)).author, "Pupil");
  const battle = await cli(`link ${BASE} biter.aw walker.aw --author Pupil`);
  assert.equal(battle.status, 2);
  assert.match(battle.err, /--author.*one program/);
});
