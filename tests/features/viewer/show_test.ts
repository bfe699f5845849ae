import assert from "node:assert/strict";
import { hillIn, HILLS } from "../../../content/hills/catalog.ts";
import { roundScenario } from "../../../engine/contest/match/match.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { bracketOf } from "../../../features/viewer/show/bracket.ts";
import { candidateRounds, typicalBattle } from "../../../features/viewer/show/representative.ts";
import { madeUpHill, syntax } from "./hills.ts";

const numbers = (bots) => bots.map(({ entrant }) => entrant);
const groupsOf = ({ pairings }) => pairings.map(({ seats }) => numbers(seats).join("")).sort();

Deno.test("the top eight are seeded, and the best of fewer get byes", () => {
  const cases = [
    [12, 2, ["01", "03", "07", "12", "16", "23", "25", "34"]],
    [6, 2, ["01", "03", "12", "23", "25", "34"]],
    [3, 2, ["01", "12"]],
    [2, 2, ["01"]],
    [8, 3, ["012", "123", "256", "347"]],
    [8, 4, ["0123", "0347", "1256"]],
    [5, 4, ["0123", "1234"]],
  ];
  for (const [count, groupSize, groups] of cases) {
    assert.deepEqual(groupsOf(bracketOf(madeUpHill(count, groupSize), syntax)), groups);
  }
});

Deno.test("every bracket has full groups, and a bot plays only once it has come through", () => {
  for (const groupSize of [2, 3, 4]) {
    for (let count = groupSize; count <= 9; count++) {
      const { pairings, podium } = bracketOf(madeUpHill(count, groupSize), syntax);
      const last = new Map();
      for (const pairing of pairings) {
        assert.equal(new Set(pairing.seats).size, groupSize);
        for (const { bot, from } of pairing.slots) {
          assert.ok(from === (last.get(bot) ?? null));
          const place = from?.order.indexOf(from.seats.indexOf(bot));
          if (from) assert.equal(place < from.advancing, pairing.kind !== "third");
          last.set(bot, pairing);
        }
      }
      assert.equal(last.size, Math.min(count, 8));
      assert.deepEqual(numbers(podium), [0, 1, 2].slice(0, count));
    }
  }
});

Deno.test("the favourite has no place or colour of its own", () => {
  const { pairings } = bracketOf(madeUpHill(8, 2), syntax);
  const favourites = pairings.map(({ slots, seats }) =>
    slots.findIndex(({ bot }) => bot === seats[0])
  );
  assert.deepEqual(new Set(favourites), new Set([0, 1]));
});

Deno.test("the match decides, so the table's first can lose; a level one goes by the table", () => {
  const upset = bracketOf(
    madeUpHill(4, 2, (group) => [{ "0,1": [49, 51], "1,2": [3, 2] }[group] ?? [1, 0]]),
    syntax,
  );
  assert.deepEqual([upset.leader.entrant, numbers(upset.podium)], [0, [1, 0, 2]]);
  const level = madeUpHill(3, 2, (group) => [{ "0,1": [1, 1], "0,2": [2, 1] }[group] ?? [1, 0]]);
  assert.deepEqual(numbers(bracketOf(level, syntax).podium), [1, 0, 2]);
});

Deno.test("an unfinished hill has no bracket, and excluded or identical bots do no harm", () => {
  const { plan, matches } = madeUpHill(4, 2);
  assert.equal(bracketOf({ plan, matches: matches.slice(1) }, syntax), null);
  const entrants = [{ name: "Broken", text: "GOTO.nowhere" }, ...plan.entrants];
  assert.equal(bracketOf({ plan: { ...plan, entrants }, matches }, syntax).leader.name, "Bot 0");
  const twins = plan.entrants.map((bot) => ({ ...bot, text: "PAUSE" }));
  assert.equal(bracketOf({ plan: { ...plan, entrants: twins }, matches }, syntax).podium.length, 3);
});

Deno.test("candidates are the winner's wins nearest its median margin", () => {
  const lengths = [20, 2, 11, 15, 10, 14, 19, 16, 13, 17];
  const hill = madeUpHill(2, 2, () => lengths.map((length) => [length, 20 - length]));
  const [final] = bracketOf(hill, syntax).pairings;
  const chosen = candidateRounds(final).map((round) => lengths[round]);
  assert.equal(chosen[0], 16);
  assert.ok(chosen.every((length) => length >= 13 && length <= 19));
});

Deno.test("of battles with one score, the middle one is shown", () => {
  const battle = (tick, ...sizes) => ({ summary: { samples: [{ tick, sizes }] } });
  const battles = [battle(100, 9, 0), battle(2000, 9, 8), battle(900, 9, 0)];
  assert.equal(typicalBattle(battles, { order: [0, 1], advancing: 1 }), battles[2]);
});

Deno.test("on every built-in hill, a pairing's winner wins the round that is shown", () => {
  for (const stored of HILLS) {
    const hill = hillIn(stored, "en");
    const game = BATTLE_GAMES[hill.plan.conditions.game];
    for (const pairing of bracketOf(hill, game.syntax).pairings) {
      const match = { ...hill.plan.conditions, programs: pairing.seats.map(({ text }) => text) };
      const round = candidateRounds(pairing).at(-1);
      const battle = game.start(unwrap(game.readScenario(roundScenario(match, round))));
      battle.playTo(Infinity);
      assert.equal(battle.standing().winner, pairing.order[0], stored.id);
    }
  }
});
