// Bots with one planted flaw each, and the same bots cured.
import {
  BITE,
  CLEAR_RUN,
  ROOM,
  STRAIGHT_ON,
  TAIL_FAR,
  WAY_OUT,
} from "../../../content/examples/snakes/cards.ts";
import { card, textOf } from "../../../content/examples/snakes/drawing.ts";
import { QUICK_REVIEW } from "../../../engine/contest/coach/review.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { finish } from "../../../engine/job.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";

export function builtIn(game, id) {
  return BATTLE_VIEWS[game].builtIns.find((bot) => bot.id === id).text.en;
}

export const scenarioOf = (game, programs, conditions) =>
  unwrap(BATTLE_GAMES[game].readScenario({ game, programs, ...conditions }));

export const reviewOf = (scenario, plan) =>
  finish(BATTLE_GAMES[scenario.game].review(scenario, { ...QUICK_REVIEW, ...plan }));

const STEPS = "F.bump ".repeat(16);

/** A sound bot, but for the lines that are given. */
export const army = (
  {
    walk = `${STEPS} R.bump G.walk`,
    bump = "I.bite R.bump G.walk",
    bite = `${"A.walk ".repeat(8)} G.bite`,
  } = {},
) => `walk: ${walk}\nbump: ${bump}\nbite: ${bite}\n`;

const snake = (...cards) => textOf(...cards).en;
const ROOMY = [CLEAR_RUN, ROOM, WAY_OUT];
const WHITE_FAN = card("", "", "T T T\n. T .\n. @ .");
const ALONG_WALL = card("", "", "#4 #4 #4 #4 #4\n. . . . .\n#4 . @ . #4");
const TO_WALL = card("", "", "#4\n#4\n#4\n#4\n#4\n#4\n@");
const INTO_COILS = card("", "", "b . b\n. @ .");
const outcome = (kind, ahead) => (step) =>
  step.outcome.kind === kind && (!ahead || step.outcome.ahead === ahead);
const isIdle = (step) => !"FAPT".includes(step.letter);
const getsStuck = (_, later) => {
  const stuckAt = later.findIndex(({ actor, direction }) => actor === 0 && direction === null);
  return stuckAt >= 0 && stuckAt < 30;
};

/** `place` is the line or the card, from 1. `shows` is given the example's step and those after. */
export const PLANTED = {
  autowar: [
    { kind: "jumping", place: 1, bot: army({ walk: "F.bump G.walk" }), shows: isIdle },
    {
      kind: "asking",
      place: 1,
      bot: army({ walk: `${"F.bump E<5.bump ".repeat(8)} G.walk` }),
      shows: isIdle,
    },
    {
      kind: "turning",
      place: 1,
      bot: army({ walk: `${"F.bump W ".repeat(8)} G.walk` }),
      shows: isIdle,
    },
    {
      kind: "bumping",
      place: 2,
      bot: army({ bump: `I.bite ${"F ".repeat(12)} G.bump` }),
      shows: outcome("blocked", "ally"),
    },
    {
      kind: "pushing",
      place: 3,
      bot: army({ bite: `${"F ".repeat(30)} A.walk G.bite` }),
      shows: outcome("blocked", "enemy"),
    },
    {
      kind: "missing",
      place: 1,
      bot: army({ walk: `${"F.bump F.bump F.bump A ".repeat(4)} G.walk` }),
      shows: outcome("missed"),
    },
    {
      kind: "spilling",
      place: 1,
      bot: army({ walk: `F.bump T90 ${STEPS} R.bump G.walk` }),
      shows: outcome("missed"),
    },
    {
      kind: "no-attacks",
      place: null,
      bot: army({ bump: "R.bump G.walk" }),
      shows: (step) => step.outcome.kind === "hit" && step.target.team === 0,
    },
    {
      kind: "no-division",
      place: 1,
      bot: army({ walk: `${"P.bite ".repeat(16)} N>0.bump G.walk`, bump: "I.bite R G.bump" }),
      shows: (step) => step.letter === "P" && step.energy >= 100,
    },
  ].map((planted) => ({ cured: army(), opponent: "biter", ...planted })),

  snakes: [
    {
      kind: "wall",
      place: 2,
      bot: snake(BITE, ALONG_WALL, TO_WALL, TAIL_FAR, STRAIGHT_ON),
      shows: getsStuck,
    },
    {
      kind: "tangle",
      place: 3,
      bot: snake(BITE, TAIL_FAR, INTO_COILS),
      cured: snake(BITE, TAIL_FAR, ...ROOMY),
      opponent: "nibbler",
      shows: getsStuck,
    },
    {
      kind: "straying",
      place: 2,
      bot: snake(BITE, CLEAR_RUN, TAIL_FAR, STRAIGHT_ON),
      shows: (step) => step.bitten === null,
    },
    { kind: "wandering", place: null, bot: snake(BITE), shows: (step) => step.card === null },
    {
      kind: "passing",
      place: 1,
      bot: snake(card("", "", "T4 . T4\nT4 @ T4"), BITE, TAIL_FAR, ...ROOMY),
      shows: (step) => step.bitten === null,
    },
    {
      kind: "unmatched",
      place: 2,
      bot: snake(BITE, WHITE_FAN),
      shows: (step) => step.card === null,
    },
    {
      kind: "unreached",
      place: 3,
      bot: snake(BITE, card("", "", "@"), TAIL_FAR),
      shows: (step) => step.card < 2,
    },
  ].map((planted) => ({
    cured: snake(BITE, TAIL_FAR, STRAIGHT_ON),
    opponent: "chaser",
    ...planted,
  })),
};
