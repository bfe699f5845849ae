import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CardList } from "./card_list.tsx";

interface LiveCardsProps {
  text: string;
  /** The card that decides. */
  lit: number | null;
  picked: number | null;
  /** Absent while another snake's move is explained. */
  onPick?(index: number | null): void;
  children: ComponentChildren;
}

/** The listing in its old place and size. Pressing a card asks what became of it. */
export function LiveCards({ text, lit, picked, onPick, children }: LiveCardsProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page too.
    const card = box.current!.querySelector<HTMLElement>("[data-lit=true]");
    const line = box.current!.querySelector<HTMLElement>(".move-line")!;
    if (!card) return;
    const { scrollTop, clientHeight } = box.current!;
    const least = card.offsetTop + card.offsetHeight - clientHeight;
    box.current!.scrollTop = Math.min(
      Math.max(scrollTop, least),
      card.offsetTop - line.offsetHeight,
    );
  }, [lit]);

  const wrap = (entry: VNode, index: number): VNode => (
    <button
      type="button"
      data-lit={index === lit}
      aria-pressed={index === picked}
      disabled={!onPick}
      onClick={() => onPick!(index === picked ? null : index)}
    >
      {entry}
    </button>
  );
  return (
    <div ref={box} class="example-listing" tabIndex={0}>
      <div class="card-listing">
        {children}
        <CardList text={text} wrap={wrap} />
      </div>
    </div>
  );
}
