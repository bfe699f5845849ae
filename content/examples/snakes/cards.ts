// The cards that several examples and exercises share.
import { card, type NotedCard } from "./drawing.ts";

export const BITE: NotedCard = card("Bite a tail", "Укусить хвост", "T\n@");

export const STRAIGHT_ON: NotedCard = card("Go straight on", "Ползти прямо", "@\nb");

export const ALONG_WALL: NotedCard = card("Crawl along a wall", "Ползти вдоль стены", "# @");

export const KEEP_OFF_WALL: NotedCard = card(
  "No wall three cells ahead",
  "В трёх клетках впереди нет стены",
  "!#\n.\n.\n@",
);

export const ROOM: NotedCard = card(
  "Go where there is room",
  "Ползти туда, где просторно",
  `_ _ _
   _ _ _
   . @ .`,
);

export const WAY_OUT: NotedCard = card(
  "To a cell with a way out",
  "В клетку, из которой есть выход",
  `.  _4 .
   _4 .  _4
   .  @  .`,
);

export const TAIL_CLOSE: NotedCard = card(
  "A tail two moves away",
  "До хвоста два хода",
  `.  T4 .
   T4 .  T4
   .  @  .`,
);

export const TAIL_NEAR: NotedCard = card(
  "Towards a near tail",
  "К ближнему хвосту",
  `T4 T4 T4 T4 T4 T4 T4
   .  T4 T4 T4 T4 T4 .
   .  .  T4 T4 T4 .  .
   .  .  .  @  .  .  .`,
);

/** A card that heads for the element anywhere in a wide fan, six cells deep. */
export function fan(en: string, ru: string, symbol: string): NotedCard {
  const picture = `
    * * * * * * *
    * * * * * * *
    * * * * * * *
    * * * * * * *
    . * * * * * .
    . . * * * . .
    . . . @ . . .`;
  return card(en, ru, picture.replaceAll("*", `${symbol}4`));
}

export const TAIL_FAR: NotedCard = fan(
  "Towards any tail in sight",
  "К любому видимому хвосту",
  "T",
);

export const BODY_FAR: NotedCard = fan("Towards an enemy's body", "К чужому телу", "B");

export const BODY_IN_LANE: NotedCard = card(
  "Towards a body ahead, or along it",
  "К чужому телу впереди или вдоль него",
  `${"B4 B4 B4\n".repeat(6)}. @ .`,
);

export const TAIL_ASIDE: NotedCard = card(
  "Towards a tail far off to one side",
  "К хвосту далеко в стороне",
  `${"T4 T4 T4 T4 T4 T4 T4\n".repeat(6)}@ . . . . . .`,
);

export const TAIL_IN_LINE: NotedCard = card(
  "A tail straight ahead",
  "Хвост прямо впереди",
  `${"T4\n".repeat(6)}@`,
);

export const LET_GO: NotedCard = card(
  "Turn away from the tail if a head is behind me",
  "Отвернуть от хвоста, если сзади чужая голова",
  `.  .  .  _
   H4 H4 T  @
   ${"H4 H4 H4 H4\n".repeat(5)}`,
);

export const FROM_WALL: NotedCard = card("Away from a wall", "Прочь от стены", "@\n#4\n#4");

export const CLEAR_RUN: NotedCard = card(
  "Four empty cells ahead",
  "Впереди четыре пустые клетки",
  "_\n_\n_\n_\n@",
);

const TWO_GROUPS = `
  T4 T4 T4 T4 T4 T4 T4
  .  T4 T4 T4 T4 T4 .
  .  .  T4 T4 T4 .  .
  .  .  .  @  .  .  .
  .  .  .  #5 .  .  .
  .  .  .  #5 .  .  .`;

export const TAIL_AND_WALL: NotedCard = card(
  "A tail ahead and a wall behind",
  "Хвост впереди и стена сзади",
  TWO_GROUPS,
);

export const TAIL_OR_WALL: NotedCard = card(
  "A tail ahead or a wall behind",
  "Хвост впереди или стена сзади",
  TWO_GROUPS,
  "or",
);

export const TAIL_ASKEW: NotedCard = card(
  "A tail diagonally ahead",
  "Хвост наискосок",
  ". B\n. T\n@ .",
);
