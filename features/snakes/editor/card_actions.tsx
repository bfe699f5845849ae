import type { JSX } from "preact";
import { type Card, MAX_CARDS, mirror } from "../../../engine/snakes/card.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { COPY, LEFT, REDO, RIGHT, TRASH, UNDO } from "../../../platform/ui/icons.ts";
import { announce } from "../../../platform/ui/toast.ts";
import { MIRROR, POWER } from "../icons.ts";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";

export function CardActions(
  { doc, card }: { doc: SnakeDocument; card: Card },
): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const index = doc.chosen.value;
  const count = doc.snake.value.cards.length;
  const toggle = (): void => doc.editCard({ ...card, enabled: !card.enabled });
  const remove = (): void => {
    doc.removeCard();
    announce(t.removed(index + 1));
  };
  const actions: [shape: string, label: string, run: () => void, disabled?: boolean][] = [
    [LEFT, t.earlier, () => doc.moveCard(index - 1), index === 0],
    [RIGHT, t.later, () => doc.moveCard(index + 1), index === count - 1],
    [COPY, t.duplicate, () => doc.insertCard(card, index + 1), count === MAX_CARDS],
    [MIRROR, t.mirror, () => doc.editCard(mirror(card))],
    [POWER, card.enabled ? t.switchOff : t.switchOn, toggle],
    [TRASH, t.remove, remove],
  ];
  return (
    <div class="card-actions" role="group" aria-label={t.card(index + 1)}>
      {actions.map(([shape, label, run, disabled]) => (
        <button key={shape} type="button" class="button" disabled={disabled} onClick={run}>
          <Icon shape={shape} />
          {label}
        </button>
      ))}
    </div>
  );
}

export function UndoButtons({ doc }: { doc: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  return (
    <>
      <IconButton
        shape={UNDO}
        label={t.undo}
        shortcut="Ctrl+Z"
        disabled={!doc.canUndo.value}
        onClick={() => doc.undo()}
      />
      <IconButton
        shape={REDO}
        label={t.redo}
        shortcut="Ctrl+Y"
        disabled={!doc.canRedo.value}
        onClick={() => doc.redo()}
      />
    </>
  );
}
