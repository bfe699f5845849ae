// Choosing the one round that stands for a match.
import { roundScenario } from "../../../engine/contest/match/match.ts";
import { sharesOf } from "../../../engine/contest/rounds/batch.ts";
import type { Conditions } from "../../../engine/contest/rounds/conditions.ts";
import { accept, type Parsed } from "../../../engine/diagnostic.ts";
import type { Pull } from "../../../platform/worker/slices.ts";
import { type Rehearsal, rehearse } from "../rehearsal.ts";
import type { Pairing } from "./bracket.ts";

const CANDIDATES = 5;

type Match = Pick<Pairing, "rounds" | "order" | "advancing">;

/** The numbers of a few rounds that the match's winner won, by the margins nearest the median. */
export function candidateRounds(match: Match): number[] {
  const { rounds, order: [winner] } = match;
  const all = [...rounds.keys()];
  const won = preferring(all, (round) => rounds[round].winner === winner);
  const fitting = preferring(won, (round) => agrees(rounds[round].scores, match));
  const marginOf = (round: number): number => margin(rounds[round].scores, winner);
  const typical = marginOf(median(won, (a, b) => marginOf(a) - marginOf(b)));
  const distance = (round: number): number => Math.abs(marginOf(round) - typical);
  return fitting.sort((a, b) => distance(a) - distance(b)).slice(0, CANDIDATES);
}

/**
 * Where a round's score is only a win or a loss, the stored rounds cannot tell a rout from a near
 * miss. So the candidates are played, and the middle one is taken: by final sizes, then by length.
 */
export function typicalBattle(battles: Rehearsal[], match: Match): Rehearsal {
  const endOf = ({ summary }: Rehearsal): { tick: number; sizes: number[] } =>
    summary.samples.at(-1)!;
  const marginOf = (battle: Rehearsal): number => margin(endOf(battle).sizes, match.order[0]);
  return median(
    preferring(battles, (battle) => agrees(endOf(battle).sizes, match)),
    (a, b) => marginOf(a) - marginOf(b) || endOf(b).tick - endOf(a).tick,
  );
}

/** Undefined if it is no longer wanted. */
export async function representativeBattle(
  pairing: Pairing,
  conditions: Conditions,
  pull: Pull,
): Promise<Parsed<Rehearsal> | undefined> {
  const scenario = { ...conditions, programs: pairing.seats.map(({ text }) => text) };
  const battles: Rehearsal[] = [];
  for (const round of candidateRounds(pairing)) {
    const battle = await rehearse(roundScenario(scenario, round), pull);
    if (!battle?.ok) return battle;
    battles.push(battle.value);
  }
  return accept(typicalBattle(battles, pairing));
}

/** The winner's lead over the best of the others, as a share of the whole. */
function margin(figures: number[], winner: number): number {
  const shares = sharesOf(figures);
  return shares[winner] - Math.max(...shares.filter((_, seat) => seat !== winner));
}

/** Whether nobody who drops out did better than somebody who goes on. */
function agrees(figures: number[], { order, advancing }: Match): boolean {
  const ordered = order.map((seat) => figures[seat]);
  return Math.min(...ordered.slice(0, advancing)) >= Math.max(...ordered.slice(advancing));
}

/** Those that pass, or all if none does. */
function preferring<T>(items: T[], passes: (item: T) => boolean): T[] {
  return items.some(passes) ? items.filter(passes) : [...items];
}

function median<T>(items: T[], compare: (a: T, b: T) => number): T {
  return items.toSorted(compare)[items.length >> 1];
}
