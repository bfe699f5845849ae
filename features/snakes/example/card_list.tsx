import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../engine/snakes/card.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { cardSentence } from "../card_sentence.ts";
import { CardView } from "../card_view.tsx";
import { isStillLocked } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";

const en = {
  noCards: "No cards: this snake crawls at random.",
  off: "Switched off.",
  stepHint: "Go one tick at a time to see which card decides each move, and why.",
};

const ru: typeof en = {
  noCards: "Карточек нет: змея ходит случайно.",
  off: "Выключена.",
  stepHint: "Продвигайтесь по одному такту, и вы увидите, какая карточка выбирает ход и почему.",
};

export const cardListStrings: Bilingual<typeof en> = { en, ru };

interface CardListProps {
  text: string;
  /** Puts something of its own around each card, such as a button. */
  wrap?(entry: VNode, index: number): ComponentChildren;
}

/** A snake to be read: each card beside its note and its sentence. Bad text is shown as it is. */
export function CardList({ text, wrap }: CardListProps): VNode {
  const t = useStrings(cardListStrings);
  const { locked } = useStrings(passportStrings);
  const entries = useMemo(() => {
    const parsed = parseSnake(text);
    if (!parsed.ok) return null;
    return parsed.value.cards.map((card, index) => <Entry key={index} {...{ card, index }} />);
  }, [text]);
  if (isStillLocked(text)) return <p class="card-list-none">{locked}</p>;
  if (!entries) return <pre>{text}</pre>;
  if (entries.length === 0) return <p class="card-list-none">{t.noCards}</p>;
  return (
    <ol class="card-list">
      {entries.map((entry, index) => <li key={index}>{wrap ? wrap(entry, index) : entry}</li>)}
    </ol>
  );
}

/** The list without a battle. In an example, its hint keeps room for the explanation to come. */
export function StaticCardList({ text }: { text: string }): VNode {
  const t = useStrings(cardListStrings);
  return (
    <div class="card-listing">
      <p class="move-line" data-hint={t.stepHint} />
      <CardList text={text} />
    </div>
  );
}

function Entry({ card, index }: { card: Card; index: number }): VNode {
  const t = useStrings(cardListStrings);
  const { lang } = useSite();
  return (
    <span class="card-list-entry">
      <CardView card={card} />
      <span>
        <b>{index + 1}. {card.note}</b>{" "}
        <span class="card-list-sentence">{!card.enabled && t.off} {cardSentence(card, lang)}</span>
      </span>
    </span>
  );
}
