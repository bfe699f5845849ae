// Work that a change pushed aside, such as an attempt before Reset. It is kept until it is taken
// back. Each piece is a record of its own, so two tabs or a backup add to the list and never race.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import { HAS_STORE, read, readAll, remove, watch, write } from "./store.ts";
import { tabStorage, WebStorage } from "./web_storage.ts";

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
  readonly #workSchema: v.GenericSchema<unknown, T>;
  readonly #byId = signal(new Map<string, Replaced<T>>());
  /** Deletions are not in the journal, so this tab notes those that a reload might cut short. */
  readonly #dropping: WebStorage;
  /** Every redraw asks for the present work's id, and the work may be a megabyte. */
  readonly #ids = new WeakMap<object, string>();
  #changes = 0;

  /** Newest first. */
  readonly items: ReadonlySignal<Replaced<T>[]> = computed(() =>
    [...this.#byId.value.values()].sort((a, b) => b.at - a.at)
  );

  constructor(prefix: string, schema: v.GenericSchema<unknown, T>) {
    this.#prefix = prefix;
    this.#workSchema = schema;
    this.#schema = v.object({ at: timeSchema, work: schema }) as v.GenericSchema<Replaced<T>>;
    this.#dropping = new WebStorage("sessionStorage", `${tabStorage.prefix}dropping:${prefix}`);
    if (!HAS_STORE) return;
    this.#dropping.names().forEach((id) => this.dropId(id));
    this.#load();
    watch((keys) => {
      if (keys === null || keys.some((key) => key.startsWith(prefix))) this.#load();
    });
  }

  /**
   * Call it just before `work` is replaced. Equal work is kept once, under the id returned. It takes
   * the place of the piece with the id `superseded`.
   */
  keep(work: T, superseded?: string, skipsJournal?: boolean): string {
    const id = this.#idOf(work);
    const item = { at: Math.max(Date.now(), (this.items.peek()[0]?.at ?? 0) + 1), work };
    const before = this.items.peek();
    const grows = superseded === undefined && !this.#byId.peek().has(id);
    if (grows && before.length >= CAPACITY) this.drop(before.at(-1)!);
    this.#dropping.remove(id);
    write(this.#prefix + id, item, { skipsJournal });
    this.#changes++;
    this.#byId.value = new Map(this.#byId.peek()).set(id, item);
    if (superseded !== undefined && superseded !== id) this.dropId(superseded);
    return id;
  }

  /** The piece with this id, straight from storage. */
  async read(id: string): Promise<T | undefined> {
    const work = (await read(this.#prefix + id, this.#schema))?.work;
    if (typeof work === "object" && work !== null) this.#ids.set(work, id);
    return work;
  }

  /** The items that differ from `present`. */
  others(present: T | undefined): Replaced<T>[] {
    const own = present === undefined ? undefined : this.#byId.value.get(this.#idOf(present));
    return this.items.value.filter((item) => item !== own);
  }

  drop(item: Replaced<T>): void {
    for (const [id, other] of this.#byId.peek()) if (other === item) this.dropId(id);
  }

  dropId(id: string): void {
    this.#dropping.set(id, "");
    remove([this.#prefix + id]).then(() => this.#dropping.remove(id));
    this.#changes++;
    this.#byId.value = new Map([...this.#byId.peek()].filter(([other]) => other !== id));
  }

  /** The schema orders an object's keys, so that work has the same id once it is read back. */
  #idOf(work: T): string {
    const isObject = typeof work === "object" && work !== null;
    const id = (isObject && this.#ids.get(work)) ||
      checksum(JSON.stringify(v.safeParse(this.#workSchema, work).output));
    if (isObject) this.#ids.set(work, id);
    return id;
  }

  async #load(): Promise<void> {
    const before = this.#changes;
    const stored = await readAll(this.#prefix, this.#schema);
    for (const id of this.#dropping.names()) stored.delete(id);
    if (this.#changes === before) this.#byId.value = stored;
    else await this.#load();
  }
}

/** The key, within its area, of the record that keeps `work` for `replacedWork(key)`. */
export function replacedKey(key: string, work: unknown): string {
  return `replaced/${key}/${checksum(JSON.stringify(work))}`;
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
