import { type Signal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { behaviourOf, withDistinctNames } from "../../engine/contest/entrant.ts";
import type { Syntax } from "../../engine/contest/game.ts";
import { cached } from "../../engine/contest/scenario.ts";
import type { BattleGameId } from "../../engine/descriptors.ts";
import { forEachInSlices } from "../../engine/job.ts";
import type { NamedText } from "../../engine/program.ts";
import { type BattleViews, type BuiltIn, useGame } from "../../platform/game_views.ts";
import { type Language, loadLocaleData } from "../../platform/language.ts";
import { useSite } from "../../platform/site_context.tsx";
import { inSlices } from "../../platform/slices.ts";
import { type StorageArea, storedSignal } from "../../platform/store/stored_signal.ts";
import { type StoredWork, storedWork, type WorkOptions } from "../../platform/store/stored_work.ts";
import { Draft } from "../library/draft.ts";
import { findProgram } from "../library/library.ts";

/** A bot in a contest's settings. A reference to the draft or the library follows later edits. */
export type BotRef =
  | { from: "draft" }
  | { from: "built-in"; id: string }
  | NamedText & { from: "library"; id: string }
  | NamedText & { from: "outside" };

const namedText = { name: v.string(), text: v.string() };

export const botRefSchema: v.GenericSchema<unknown, BotRef> = v.variant("from", [
  v.object({ from: v.literal("draft") }),
  v.object({ from: v.literal("built-in"), id: v.string() }),
  v.object({ from: v.literal("library"), id: v.string(), ...namedText }),
  v.object({ from: v.literal("outside"), ...namedText }),
]);

export const DRAFT_REF: BotRef = { from: "draft" };

export function builtInRef({ id }: BuiltIn): BotRef {
  return { from: "built-in", id };
}

/** A full tournament has present entrants, former ones, and those of its last result. */
const REMEMBERED_PROGRAMS = 1024;

function remembering(syntax: Syntax<unknown>): Syntax<unknown> {
  const { parse, printBehaviour } = syntax;
  const behaviours = new WeakMap<object, string>();
  return {
    ...syntax,
    parse: cached(parse, REMEMBERED_PROGRAMS),
    printBehaviour: printBehaviour && ((program: object): string => {
      if (!behaviours.has(program)) behaviours.set(program, printBehaviour(program));
      return behaviours.get(program)!;
    }),
  };
}

/** Where a contest page gets its bots and keeps its state. */
export class ContestStore {
  readonly game: BattleGameId;
  readonly builtIns: readonly BuiltIn[];
  /** The bot that a first visit has as its own. */
  readonly starter: BuiltIn;
  /** Pages check every bot on every redraw, so it remembers what it has parsed. */
  readonly syntax: Syntax<unknown>;
  /** True once the draft and the stored signals have been loaded. */
  readonly ready: Signal<boolean> = signal(false);
  readonly #draft: Draft;
  readonly #loading: Promise<void>[];

  constructor(views: BattleViews, readonly lang: Language) {
    this.game = views.id;
    this.builtIns = views.builtIns;
    this.starter = views.builtIns.find(({ id }) => id === views.firstVisit.starter)!;
    this.syntax = remembering(views.syntax);
    this.#draft = new Draft(views, this.#inLanguage(this.starter));
    this.#loading = [this.#draft.loaded];
  }

  signal<T>(
    key: string,
    schema: v.GenericSchema<unknown, T>,
    initial: T,
    area?: StorageArea,
  ): Signal<T> {
    const stored = storedSignal(`${this.game}/${key}`, schema, initial, area);
    this.#loading.push(stored.ready);
    return stored;
  }

  work<T>(
    key: string,
    schema: v.GenericSchema<unknown, T | null>,
    options: WorkOptions<NoInfer<T> | null>,
  ): StoredWork<T | null> {
    const stored = storedWork(`${this.game}/${key}`, schema, null, options);
    this.#loading.push(stored.ready);
    return stored;
  }

  async load(): Promise<void> {
    await Promise.all(this.#loading);
    this.ready.value = true;
  }

  /** Parses many bots ahead of the redraw that needs them all at once. */
  parseAll(bots: readonly NamedText[]): Promise<void> {
    const parse = ({ text }: NamedText): void => void behaviourOf(text, this.syntax);
    return inSlices(forEachInSlices(bots.slice(0, REMEMBERED_PROGRAMS), 8, parse));
  }

  /** The bots as they are now, under distinct names. */
  resolveAll(refs: readonly BotRef[]): NamedText[] {
    return withDistinctNames(refs.map((ref) => this.resolve(ref)));
  }

  resolve(ref: BotRef): NamedText {
    if (ref.from === "draft") {
      return { name: this.#draft.name.value, text: this.#draft.text.value };
    }
    if (ref.from === "built-in") {
      return this.#inLanguage(this.builtIns.find(({ id }) => id === ref.id) ?? this.builtIns[0]);
    }
    const { name, text } = (ref.from === "library" && findProgram(ref.id)) || ref;
    return { name, text };
  }

  /** A binned bot still plays, so that bringing it back leaves the contest as it was. */
  isBinned(ref: BotRef): boolean {
    if (ref.from === "draft") return Boolean(this.#draft.saved.value?.deleted);
    return ref.from === "library" && Boolean(findProgram(ref.id)?.deleted);
  }

  /** A reference to the workshop's present bot that holds when the workshop opens another. */
  pinnedDraftRef(): BotRef {
    const id = this.#draft.saved.peek()?.id;
    const bot = this.resolve(DRAFT_REF);
    return id === undefined ? { from: "outside", ...bot } : { from: "library", id, ...bot };
  }

  #inLanguage({ name, text }: BuiltIn): NamedText {
    return { name: name[this.lang], text: text[this.lang] };
  }
}

/** Makes a contest page's model, and loads what it had stored. */
export function useModel<Model extends { store: ContestStore }>(
  game: BattleGameId,
  create: new (store: ContestStore) => Model,
): Model {
  const { lang } = useSite();
  const views = useGame(game);
  const [model] = useState(() => new create(new ContestStore(views, lang)));
  useEffect(() => {
    loadLocaleData(lang);
    model.store.load();
  }, []);
  return model;
}
