import { sum } from "../rounds/batch.ts";
import type { Example, Finding, RoundScale, Sighting } from "./types.ts";

/** One part's charges of one kind in the round under way. */
interface RoundEntry {
  cost: number;
  turns: number;
  /** The largest single charge, and the first such. */
  largest: number;
  sighting: Sighting;
}

interface Entry {
  cost: number;
  share: number;
  example: Example;
  /** What the example's round cost. */
  exampleCost: number;
}

type ByPart<T> = Map<number | null, T>;

/** Adds up the cost of each kind of fault by command or card, and keeps an example of each. */
export class Ledger<Kind extends string> {
  readonly #round = new Map<Kind, ByPart<RoundEntry>>();
  readonly #totals = new Map<Kind, { rounds: number; parts: ByPart<Entry> }>();
  #rounds = 0;

  charge(kind: Kind, part: number | null, cost: number, turns: number, sighting: Sighting): void {
    const parts = entryOf(this.#round, kind, () => new Map());
    const entry = parts.get(part);
    if (!entry) return void parts.set(part, { cost, turns, largest: cost, sighting });
    entry.cost += cost;
    entry.turns += turns;
    if (cost > entry.largest) Object.assign(entry, { largest: cost, sighting });
  }

  /** Takes back a suspicion that has proved wrong, such as that a card never fires. */
  dismiss(kind: Kind, part: number | null): void {
    this.#round.get(kind)?.delete(part);
    this.#totals.get(kind)?.parts.delete(part);
  }

  endRound(round: Omit<Example, keyof Sighting>, scale: RoundScale): void {
    for (const [kind, parts] of this.#round) {
      const total = entryOf(this.#totals, kind, () => ({ rounds: 0, parts: new Map() }));
      total.rounds++;
      for (const [part, charged] of parts) {
        const cost = charged.cost * scale.cost;
        const shown = { example: { ...round, ...charged.sighting }, exampleCost: cost };
        const entry = entryOf(total.parts, part, () => ({ cost: 0, share: 0, ...shown }));
        entry.cost += cost;
        entry.share += charged.turns * scale.turns;
        const isBetter = +round.isLost - +entry.example.isLost || cost - entry.exampleCost;
        if (isBetter > 0) Object.assign(entry, shown);
      }
    }
    this.#round.clear();
    this.#rounds++;
  }

  /** One for each kind that was charged in the finished rounds. */
  findings(): Finding<Kind>[] {
    return [...this.#totals].filter(([, { parts }]) => parts.size > 0).map(
      ([kind, { rounds, parts }]) => {
        const entries = [...parts];
        const [part, { example }] = entries.reduce((a, b) => b[1].cost > a[1].cost ? b : a);
        const mean = (figure: "cost" | "share"): number =>
          sum(entries.map(([, entry]) => entry[figure])) / this.#rounds;
        return { kind, part, cost: mean("cost"), share: mean("share"), rounds, example };
      },
    );
  }
}

function entryOf<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  return map.get(key) ?? map.set(key, create()).get(key)!;
}
