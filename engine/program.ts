import type { GameId } from "./descriptors.ts";

export interface NamedText {
  name: string;
  text: string;
}

/** A bot or a calculator program as it travels: in a file, a link or the library. */
export interface Program extends NamedText {
  game: GameId;
  /** As the sender typed it. Nothing vouches for it. */
  author?: string;
}
