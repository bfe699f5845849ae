import assert from "node:assert/strict";
import { HILLS } from "../../content/hills/catalog.ts";
import { encodeLink } from "../../engine/mod.ts";
import { CHASER, NIBBLER, WALKER } from "../engine/contest/support.ts";
import { cliTest } from "./support.ts";

const FILES = { "chaser.snake": CHASER, "nibbler.snake": NIBBLER, "walker.aw": WALKER };
const linkBy = (author, name, text) =>
  encodeLink({ kind: "program", game: "snakes", name, author, text });

cliTest("hills --json gives each hill's plan, best first", {}, async ({ cli }) => {
  const hills = JSON.parse((await cli("hills --json")).out);
  assert.deepEqual(hills.map(({ id }) => id), HILLS.map(({ id }) => id));
  const { plan } = hills.find(({ id }) => id === "autowar/open");
  assert.deepEqual([plan.entrants[0].name, plan.entrants.at(-1).name], ["Champion", "Walker"]);
  assert.deepEqual([plan.groupSize, plan.cap, plan.conditions.size], [2, 100, 20]);
});

cliTest("bots placed on a hill's file get the table of a fresh tournament", FILES, async (test) => {
  const { cli, write } = test;
  write("club.json", (await cli("tournament chaser.snake builtin:drifter --rounds 20 --json")).out);
  write("chat.txt", `#${linkBy("Pupil 1", "Old", "")} #${linkBy("Pupil 1", "New", NIBBLER)}`);
  const placed = (await cli("hills club.json chat.txt --json")).out;
  assert.deepEqual(JSON.parse(placed).plan.entrants.map(({ name }) => name), [
    "chaser",
    "Drifter",
    "New",
  ]);
  write("placed.json", placed);
  assert.deepEqual(
    JSON.parse((await cli("tournament placed.json --json")).out),
    JSON.parse(placed),
  );
  assert.match((await cli("hills club.json chat.txt")).out, /New +Pupil 1 .* new\n/);
});

cliTest("hills names what is wrong with a hill or a bot", FILES, async ({ cli, write }) => {
  write("long.aw", "F ".repeat(101));
  for (
    const [line, reason] of [
      ["hills nowhere", /The hills are: autowar\/open/],
      ["hills snakes/duel walker.aw", /walker.aw: This hill is for snakes/],
      ["hills autowar/open long.aw", /101, and the limit is 100/],
    ]
  ) {
    const { status, err } = await cli(line);
    assert.equal(status, 1);
    assert.match(err, reason);
  }
});
