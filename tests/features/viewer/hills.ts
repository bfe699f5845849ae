import { BATTLE_GAMES } from "../../../engine/games.ts";
import { drawGroups } from "../../../engine/contest/tournament/plan.ts";

export const { syntax } = BATTLE_GAMES.autowar;

/** A hill of made-up results. `scoresOf` gives a group's scores in each of its rounds. */
export function madeUpHill(count, groupSize, scoresOf = strongestFirst) {
  const entrants = Array.from({ length: count }, (_, bot) => ({
    name: `Bot ${bot}`,
    text: "PAUSE ".repeat(bot + 1),
  }));
  const matches = drawGroups(count, groupSize, 1).map((group) => {
    const results = scoresOf(group).map((scores) => {
      const best = Math.max(...scores);
      const isShared = scores.indexOf(best) !== scores.lastIndexOf(best);
      return [isShared ? -1 : scores.indexOf(best), ...scores];
    });
    return { group, results, rounds: [...results.keys()] };
  });
  const conditions = { game: "autowar", seed: 1 };
  return { plan: { conditions, entrants, groupSize, rounds: matches[0].rounds.length }, matches };
}

/** The earlier an entrant, the stronger. */
function strongestFirst(group) {
  return [group.map((_, seat) => group.length - seat)];
}
