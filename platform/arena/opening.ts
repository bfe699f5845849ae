// A battle's first frame, made as its page is built, so that the board need not wait for the engine.
// This file imports the engines, so an island may import only its type.
import { type GameTypes, type Moment, START } from "../../engine/contest/game.ts";
import { ArenaSession } from "../../engine/contest/timeline/arena_session.ts";
import type { Frame } from "../../engine/contest/timeline/types.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";

export type Opening<T extends GameTypes = GameTypes> = Pick<
  Frame<T>,
  "moment" | "standing" | "picture"
>;

/** As plain JSON, which has no typed arrays. A board reads plain ones alike. */
export function openingOf(scenario: unknown, to: Moment = START): Opening {
  const session = new ArenaSession(BATTLE_GAMES, () => 0);
  unwrap(session.load(scenario));
  // With a clock that stands still, any move takes one slice.
  const { value } = session.move({ kind: "seek", to }) as { value: Frame };
  const { moment, standing, picture } = value;
  return JSON.parse(JSON.stringify(
    { moment, standing, picture },
    (_, part) => ArrayBuffer.isView(part) ? [...part as Uint8Array] : part,
  ));
}
