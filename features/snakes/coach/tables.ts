// A snake's profile over many rounds, for the command line.
import { sum } from "../../../engine/contest/rounds/batch.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type { SnakeProfile } from "../../../engine/snakes/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { decimal, percent } from "../../contests/report_strings.ts";
import type { ProfileViews, Reviewed, TextTable } from "../../workshop/coach/views.ts";
import { snakesCoach } from "./views.ts";

const en = {
  cards: ["Card", "Moves", "Bites per round", "Note"],
  off: "off",
  random: "At random",
  blocked: "Stuck",
  cells: ["Cells", "Per round"],
  bitten: "Bitten off by enemies",
  length: "Final length",
};

const ru: typeof en = {
  cards: ["Карточка", "Ходы", "Укусов за раунд", "Заметка"],
  off: "выкл.",
  random: "Случайно",
  blocked: "Нет хода",
  cells: ["Клетки", "За раунд"],
  bitten: "Откусили соперники",
  length: "Длина в конце",
};

const strings: Bilingual<typeof en> = { en, ru };

function tables(profile: SnakeProfile, { text, rounds, lang }: Reviewed): TextTable[] {
  const t = strings[lang];
  const { random, blocked } = profile;
  const turns = sum(profile.cards.map(({ moves }) => moves)) + random.moves + blocked || 1;
  const mean = (total: number): string => decimal(total / rounds, lang, 1);
  const figures = ({ moves, bites }: SnakeProfile["random"]): string[] => [
    moves === 0 ? "—" : percent(moves / turns, lang),
    mean(bites),
  ];
  const cards = unwrap(parseSnake(text)).cards.map(({ enabled, note }, index) => [
    String(index + 1),
    ...(enabled ? figures(profile.cards[index]) : [t.off, ""]),
    note,
  ]);
  const others = [
    [t.random, ...figures(random), ""],
    [t.blocked, percent(blocked / turns, lang), "", ""],
  ];
  const cells = [[t.bitten, mean(profile.bitten)], [t.length, mean(profile.length)]];
  return [
    { rows: [t.cards, ...cards, ...others], textColumns: [0, 3] },
    { rows: [t.cells, ...cells], textColumns: [0] },
  ];
}

export const snakesProfile: ProfileViews<SnakeProfile> = { coach: snakesCoach, tables };
