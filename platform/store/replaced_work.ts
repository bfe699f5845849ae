// Work that a change pushed aside, such as an attempt before Reset. It is kept until it is taken
// back. Each piece is a record of its own, so two tabs or a backup add to the list and never race.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import { IN_BROWSER, readAll, remove, watch, write } from "./store.ts";

export interface Replaced<T> {
  /** When it was replaced, in milliseconds. */
  at: number;
  work: T;
}

/** With this many pieces under one key, each new one costs the oldest. A backup may add more. */
const CAPACITY = 20;

/** Within what a `Date` can hold, since a backup may bring any number. */
const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export class ReplacedWork<T> {
  readonly #prefix: string;
  readonly #schema: v.GenericSchema<unknown, Replaced<T>>;
  readonly #byId = signal(new Map<string, Replaced<T>>());
  #changes = 0;

  /** Newest first. */
  readonly items: ReadonlySignal<Replaced<T>[]> = computed(() =>
    [...this.#byId.value.values()].sort((a, b) => b.at - a.at)
  );

  constructor(prefix: string, schema: v.GenericSchema<unknown, T>) {
    this.#prefix = prefix;
    this.#schema = v.object({ at: timeSchema, work: schema }) as v.GenericSchema<Replaced<T>>;
    if (!IN_BROWSER) return;
    this.#load();
    watch((keys) => {
      if (keys === null || keys.some((key) => key.startsWith(prefix))) this.#load();
    });
  }

  /** Call it just before `work` is replaced. Equal work is kept once. */
  keep(work: T): void {
    const id = idOf(work);
    const item = { at: Math.max(Date.now(), (this.items.peek()[0]?.at ?? 0) + 1), work };
    const before = this.items.peek();
    if (before.length >= CAPACITY && !this.#byId.peek().has(id)) this.drop(before.at(-1)!);
    write(this.#prefix + id, item);
    this.#changes++;
    this.#byId.value = new Map(this.#byId.peek()).set(id, item);
  }

  drop(item: Replaced<T>): void {
    const entries = [...this.#byId.peek()];
    remove(entries.filter(([, other]) => other === item).map(([id]) => this.#prefix + id));
    this.#changes++;
    this.#byId.value = new Map(entries.filter(([, other]) => other !== item));
  }

  async #load(): Promise<void> {
    const before = this.#changes;
    const stored = await readAll(this.#prefix, this.#schema);
    if (this.#changes === before) this.#byId.value = stored;
    else await this.#load();
  }
}

function idOf(work: unknown): string {
  return checksum(JSON.stringify(work));
}

/** The key, within its area, of the record that keeps `work` for `replacedWork(key)`. */
export function replacedKey(key: string, work: unknown): string {
  return `replaced/${key}/${idOf(work)}`;
}

const lists = new Map<string, ReplacedWork<unknown>>();

/**
 * One key gives one list. `settings` is in backups. `state` is not, and suits what can be computed
 * again, such as a match's report.
 */
export function replacedWork<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  area: "settings" | "state" = "settings",
): ReplacedWork<T> {
  const prefix = `${area}/replaced/${key}/`;
  if (!lists.has(prefix)) lists.set(prefix, new ReplacedWork(prefix, schema));
  return lists.get(prefix) as ReplacedWork<T>;
}
