// Who is entered in a hill: their names and authors, who replaces whom, and their ranks.
import { computed } from "@preact/signals";
import { authorIn, authorKey, withDistinctNames } from "../../../engine/contest/entrant.ts";
import {
  type Entrant,
  MAX_ENTRANTS,
  withNewcomers,
} from "../../../engine/contest/tournament/plan.ts";
import type { TournamentReport } from "../../../engine/contest/tournament/tournament.ts";
import { tidyAuthor } from "../../links/author.tsx";
import type { ContestStore } from "../contest_store.ts";
import type { KeptHill, Seat } from "./kept_hill.ts";

/** What tells one entrant from another. */
interface Identity {
  isDraft: boolean;
  name: string;
  text: string;
  author: string;
}

export class Seating {
  /** The authors that the built-in bots' texts name. A copy of one is not by that author. */
  readonly #borrowed = computed(() => {
    const { builtIns, syntax } = this.store;
    const texts = builtIns.flatMap(({ text }) => Object.values(text));
    return new Set(texts.map((text) => authorKey(authorIn(text, syntax))));
  });

  constructor(private readonly store: ContestStore) {}

  /** Under distinct names. */
  entrantsOf(seats: readonly Seat[]): Entrant[] {
    return withDistinctNames(seats.map((seat) => this.entrantOf(seat)));
  }

  entrantOf(seat: Seat): Entrant {
    const { name, text } = this.store.resolve(seat.bot);
    const author = seat.author ?? this.#ownAuthor(seat, text);
    return { name: seat.name ?? (name.trim() ? name : "?"), ...author && { author }, text };
  }

  #ownAuthor({ bot }: Seat, text: string): string | undefined {
    if (bot.from === "built-in") return this.store.builtIns.find(({ id }) => id === bot.id)?.author;
    const named = authorIn(text, this.store.syntax);
    return !named || this.#borrowed.value.has(authorKey(named)) ? undefined : tidyAuthor(named);
  }

  /**
   * Enters each bot once. One that someone sent takes the place of its author's others, but the
   * player's own bots may all have one author. Null if they do not all fit.
   */
  enter(
    seats: readonly Seat[],
    newcomers: readonly Seat[],
  ): { next: Seat[]; added: number } | null {
    const isSent = ({ bot, author }: Seat): boolean => bot.from === "outside" || Boolean(author);
    const listed = (seat: Seat): Entrant & { seat: Seat } => ({ ...this.entrantOf(seat), seat });
    const latest = withNewcomers([], newcomers.filter(isSent).map(listed)).map(({ seat }) => seat);
    const added: Seat[] = [];
    const entered = seats.map((seat) => this.#identityOf(seat));
    for (const seat of [...newcomers.filter((seat) => !isSent(seat)), ...latest]) {
      const identity = this.#identityOf(seat);
      if (isAmong(identity, entered)) continue;
      const key = isSent(seat) && identity.author;
      const older = key ? seats[entered.findIndex(({ author }) => author === key)] : undefined;
      if (added.push({ ...seat, rank: older?.rank ?? seat.rank }) > MAX_ENTRANTS) return null;
      entered.push(identity);
    }
    const own = added.filter((seat) => !isSent(seat));
    const next = withNewcomers([...seats, ...own].map(listed), added.filter(isSent).map(listed))
      .map(({ seat }) => seat);
    if (next.length > Math.max(MAX_ENTRANTS, seats.length)) return null;
    // Seats go by the order of entry, so a former entrant's stored matches hold only in its place.
    for (const seat of added) {
      if (seat.at !== undefined) next.splice(seat.at, 0, ...next.splice(next.indexOf(seat), 1));
    }
    return { next, added: added.length };
  }

  /** The hill with other seats. Whoever is left out joins the former entrants. */
  reseated(hill: KeptHill, seats: readonly Seat[]): KeptHill {
    const left = hill.seats.flatMap((seat, at) => seats.includes(seat) ? [] : { ...seat, at });
    const staying = seats.map((seat) => this.#identityOf(seat));
    const former = [...left, ...hill.former]
      .filter((seat) => !isAmong(this.#identityOf(seat), staying))
      .slice(0, MAX_ENTRANTS);
    return {
      ...hill,
      seats: left.length > 0 ? this.#keepingNumbers(hill.seats, seats) : [...seats],
      former,
    };
  }

  /** "Ant (2)" stays so when "Ant" leaves. The workshop's bot goes by whatever is open there. */
  #keepingNumbers(before: readonly Seat[], after: readonly Seat[]): Seat[] {
    const names = new Map(this.entrantsOf(before).map(({ name }, at) => [before[at], name]));
    const next = this.entrantsOf(after);
    return after.map((seat, at) => {
      const name = names.get(seat) ?? next[at].name;
      return name === next[at].name || seat.bot.from === "draft" ? seat : { ...seat, name };
    });
  }

  ranked(seats: readonly Seat[], { standings }: TournamentReport): Seat[] {
    const ranks = new Map(standings.map(({ name, rank }) => [name, rank]));
    const entrants = this.entrantsOf(seats);
    return seats.map((seat, index) => ({ ...seat, rank: ranks.get(entrants[index].name) }));
  }

  #identityOf(seat: Seat): Identity {
    const author = authorKey(this.entrantOf(seat).author);
    return { ...this.store.resolve(seat.bot), author, isDraft: seat.bot.from === "draft" };
  }
}

/** A chat may quote a link twice, or be pasted again after its bots were renamed. */
function isAmong(bot: Identity, others: readonly Identity[]): boolean {
  return others.some((other) => {
    // The workshop's bot may be a copy now, but it is there to be edited.
    if (bot.isDraft || other.isDraft) return bot.isDraft === other.isDraft;
    const key = bot.author && other.author ? "author" : "name";
    return bot[key] === other[key] && bot.text === other.text;
  });
}

/** In a hill's first table nobody is new. */
export function withRanksBefore(seats: readonly Seat[]): Seat[] {
  const unranked = seats.some(({ rank }) => rank !== undefined) ? null : undefined;
  return seats.map((seat) => ({ ...seat, rankBefore: seat.rank ?? unranked }));
}
