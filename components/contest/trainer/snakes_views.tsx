import type { VNode } from "preact";
import { trainerStrings } from "../../../content/strings/trainer.ts";
import type { Card } from "../../../engine/snakes/card.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { cardSentence } from "../../../services/snakes/card_sentence.ts";
import { isStillLocked } from "../../../services/snakes/locks.ts";
import { useSite, useStrings } from "../../site.tsx";
import { snakesBoard } from "../../snakes/board_view.ts";
import { CardView } from "../../snakes/card_view.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LOCK } from "../../ui/icons.ts";
import { Notice } from "../../ui/notice.tsx";
import { type Fate, fatesOf } from "./fates.ts";
import type { ChangesProps, GameViews, LocksProps } from "./game_views.ts";

const TONES: Record<Fate, string | undefined> = {
  kept: undefined,
  added: "good",
  removed: "danger",
};

function cardsOf(text: string): readonly Card[] {
  const snake = snakesSyntax.parse(text);
  return snake.ok ? snake.value.cards : [];
}

function Locks({ specimen: { text, locked }, onToggle }: LocksProps): VNode {
  const { lang } = useSite();
  const t = useStrings(trainerStrings);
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
  const t = useStrings(trainerStrings);
  if (isStillLocked(before)) return <Notice>{t.hidden}</Notice>;
  const keyOf = ({ join, head, cells, enabled }: Card): string =>
    JSON.stringify([join, head, cells, enabled]);
  return (
    <ol class="trainer-card-changes">
      {fatesOf(cardsOf(before), cardsOf(after), keyOf).map(({ part, fate }, index) => (
        <li key={index} data-fate={fate}>
          <CardView card={part} />
          <div>
            <span class="badge" data-tone={TONES[fate]}>{t.fates[fate]}</span>
            <p class="muted">{cardSentence(part, lang)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export const snakesViews: GameViews = { board: snakesBoard, speed: 15, Locks, Changes };
