// The scores of recent versions of the player's bots.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { recallInTab, rememberInTab } from "../../../platform/store/tab_state.ts";
import { findProgram } from "../../library/library.ts";
import { isAhead, type Scores } from "./comparison.ts";

/** Versions can be compared only if they agree in both of these. */
export interface Pairing {
  /** The program's id in the library. */
  bot: string;
  /** A checksum of the opponents and the settings. */
  field: string;
}

export interface Version extends Pairing {
  /** A checksum that comments and layout do not change. */
  behaviour: string;
  text: string;
  /** When it was scored, in milliseconds. */
  at: number;
  scores: Scores;
}

const VERSIONS_PER_PAIRING = 8;
const VERSIONS_IN_ALL = 32;
/** The history is written after every edit, so very long programs keep fewer versions. */
const STORED_CHARACTERS = 300_000;

const ticks = v.array(v.nullable(v.number()));
export const historySchema: v.GenericSchema<unknown, Version[]> = v.array(v.object({
  bot: v.string(),
  field: v.string(),
  behaviour: v.string(),
  text: v.string(),
  at: v.number(),
  scores: v.object({
    wins: v.array(v.number()),
    lasted: ticks,
    winTime: ticks,
    size: v.array(v.number()),
  }),
}));

export class ScoreHistory {
  /** Newest first. */
  readonly #versions = signal<readonly Version[]>([]);
  readonly #key: string;

  constructor(game: string) {
    this.#key = `${game}/scores`;
  }

  /** Call it once the library is loaded. */
  async load(): Promise<void> {
    this.#versions.value = (await recallInTab(this.#key, historySchema) ?? []).filter(isInLibrary);
  }

  /** Newest first. */
  of(pairing: Pairing): Version[] {
    return this.#versions.value.filter((version) => isSamePairing(version, pairing));
  }

  /** Makes it the newest. If the pairing then has too many, the oldest goes, but not the best. */
  add(version: Version): void {
    const earlier = this.of(version).filter(({ behaviour }) => behaviour !== version.behaviour);
    const own = [version, ...earlier];
    if (own.length > VERSIONS_PER_PAIRING) own.splice(bestOf(own) === own.at(-1) ? -2 : -1, 1);
    // A lone version is soon scored again, so trying many settings pushes no real history out.
    const others = this.#versions.peek()
      .filter((other) => !isSamePairing(other, version) && this.of(other).length > 1);
    this.#versions.value = [...own, ...others].slice(0, VERSIONS_IN_ALL);
  }

  /** For a copy that has joined the library. */
  changeId(from: string, to: string): void {
    this.#versions.value = this.#versions.peek()
      .map((version) => version.bot === from ? { ...version, bot: to } : version);
  }

  save(): void {
    let room = STORED_CHARACTERS;
    const fits = ({ text }: Version): boolean => (room -= text.length) >= 0;
    rememberInTab(this.#key, this.#versions.peek().filter(isInLibrary).filter(fits));
  }
}

/** Of equals, the first. */
export function bestOf(versions: readonly Version[]): Version | undefined {
  return versions.reduce(
    (best, version) => isAhead(version.scores, best.scores) ? version : best,
    versions[0],
  );
}

function isSamePairing(a: Pairing, b: Pairing): boolean {
  return a.bot === b.bot && a.field === b.field;
}

function isInLibrary({ bot }: Version): boolean {
  return findProgram(bot) !== undefined;
}
