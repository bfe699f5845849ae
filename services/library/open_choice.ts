// Which program a game's page has open. Each tab remembers its own; a new tab takes the latest.
import * as v from "valibot";
import type { GameId } from "../../engine/game_id.ts";
import { STORE_NAME } from "../store/name.ts";
import { IN_BROWSER, read, write } from "../store/store.ts";

const choiceSchema = v.union([
  v.object({ id: v.string() }),
  v.object({ name: v.string(), text: v.string() }),
]);

/** A library record, or a copy that is not in the library yet. */
export type Choice = v.InferOutput<typeof choiceSchema>;

const keyOf = (game: GameId): string => `state/draft.${game}`;

export function rememberChoice(game: GameId, choice: Choice): void {
  write(keyOf(game), choice);
  withTabStorage((storage) => {
    // First, so that an older choice cannot stay behind if the new one does not fit.
    storage.removeItem(`${STORE_NAME}:${keyOf(game)}`);
    storage.setItem(`${STORE_NAME}:${keyOf(game)}`, JSON.stringify(choice));
  });
}

export async function recallChoice(game: GameId): Promise<Choice | undefined> {
  const own = withTabStorage((storage) =>
    v.parse(choiceSchema, JSON.parse(storage.getItem(`${STORE_NAME}:${keyOf(game)}`) ?? ""))
  );
  return own ?? await read(keyOf(game), choiceSchema);
}

function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return IN_BROWSER ? use(sessionStorage) : undefined;
  } catch {
    return undefined;
  }
}
