// What a teacher has typed into "Make a level". It outlives the page.
import * as v from "valibot";
import type { GameId } from "../../engine/descriptors.ts";
import { type StoredWork, storedWork } from "../../platform/store/stored_work.ts";

const limit = v.nullable(v.number());

const commonSchema = v.object({
  title: v.string(),
  task: v.string(),
  hint: v.string(),
  start: v.string(),
  cap: limit,
  small: limit,
  quick: limit,
});

/** `own` has the fields of one kind of game. */
export type LevelForm<Own> = v.InferOutput<typeof commonSchema> & { own: Own };

export interface FormStore<Own> {
  stored: StoredWork<LevelForm<Own>>;
  blank: LevelForm<Own>;
  edit(patch: Partial<LevelForm<Own>>): void;
  editOwn(patch: Partial<Own>): void;
}

const stores = new Map<GameId, unknown>();

/** One game has one form. */
export function formStore<Own>(
  game: GameId,
  ownSchema: v.GenericSchema<unknown, Own>,
  own: Own,
): FormStore<Own> {
  if (stores.has(game)) return stores.get(game) as FormStore<Own>;
  const blank = {
    title: "",
    task: "",
    hint: "",
    start: "",
    cap: null,
    small: null,
    quick: null,
    own,
  };
  const stored = storedWork<LevelForm<Own>>(
    `${game}/level-form`,
    v.object({ ...commonSchema.entries, own: ownSchema }) as v.GenericSchema<LevelForm<Own>>,
    blank,
    { isWork: (form) => JSON.stringify(form) !== JSON.stringify(blank), area: "settings" },
  );
  const edit = (patch: Partial<LevelForm<Own>>): void => {
    stored.value = { ...stored.peek(), ...patch };
  };
  const store: FormStore<Own> = {
    stored,
    blank,
    edit,
    editOwn: (patch) => edit({ own: { ...stored.peek().own, ...patch } }),
  };
  stores.set(game, store);
  return store;
}
