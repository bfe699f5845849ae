import type { VNode } from "preact";
import type { Card } from "../../engine/snakes/card.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import type { Bilingual } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { LOCK } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import {
  type ChangesProps,
  diffParts,
  type DiffStatus,
  type LocksProps,
  type TrainerViews,
} from "../contests/trainer/trainer_views.ts";
import { snakesBoard } from "./board/view.ts";
import { cardSentence } from "./card_sentence.ts";
import { CardView } from "./card_view.tsx";
import { isStillLocked } from "./locks.ts";

const words: TrainerViews["words"] = {
  en: {
    locks: "Cards that must not change",
    locksHelp: "Tap a card to lock it. The trainer will not change it.",
  },
  ru: {
    locks: "Карточки, которые нельзя менять",
    locksHelp: "Нажмите на карточку, чтобы закрепить её. Тренер не будет её менять.",
  },
};

const en = {
  noCards: "It has no cards yet.",
  card: (number: number): string => `Card ${number}`,
  hidden:
    "This snake has a password, so its cards are hidden. Enter it in the workshop to see them.",
  changes: { kept: "kept", added: "new", removed: "removed" },
};

const ru: typeof en = {
  noCards: "Карточек пока нет.",
  card: (number) => `Карточка ${number}`,
  hidden:
    "У этой змеи есть пароль, поэтому карточки скрыты. Введите его в мастерской, чтобы их увидеть.",
  changes: { kept: "прежняя", added: "новая", removed: "убрана" },
};

const strings: Bilingual<typeof en> = { en, ru };

const TONES: Record<DiffStatus, string | undefined> = {
  kept: undefined,
  added: "good",
  removed: "danger",
};

function cardsOf(text: string): readonly Card[] {
  const snake = snakesSyntax.parse(text);
  return snake.ok ? snake.value.cards : [];
}

function Locks({ candidate: { text, locked }, onToggle }: LocksProps): VNode {
  const { lang } = useSite();
  const t = useStrings(strings);
  if (isStillLocked(text)) return <Notice>{t.hidden}</Notice>;
  const cards = cardsOf(text);
  if (cards.length === 0) return <p class="muted">{t.noCards}</p>;
  return (
    <ol class="trainer-cards">
      {cards.map((card, index) => (
        <li key={index}>
          <button
            type="button"
            class="button"
            title={cardSentence(card, lang)}
            aria-pressed={locked.includes(index)}
            aria-disabled={!onToggle}
            onClick={() => onToggle?.(index)}
          >
            <CardView card={card} />
            <span class="row">
              {locked.includes(index) && <Icon shape={LOCK} />}
              {t.card(index + 1)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Changes({ before, after }: ChangesProps): VNode {
  const { lang } = useSite();
  const t = useStrings(strings);
  if (isStillLocked(before)) return <Notice>{t.hidden}</Notice>;
  const keyOf = ({ join, head, cells, enabled }: Card): string =>
    JSON.stringify([join, head, cells, enabled]);
  return (
    <ol class="trainer-card-changes">
      {diffParts(cardsOf(before), cardsOf(after), keyOf).map(({ part, status }, index) => (
        <li key={index} data-fate={status}>
          <CardView card={part} />
          <div>
            <span class="badge" data-tone={TONES[status]}>{t.changes[status]}</span>
            <p class="muted">{cardSentence(part, lang)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export const snakesTrainerViews: TrainerViews = {
  words,
  board: snakesBoard,
  speed: 15,
  Locks,
  Changes,
};
