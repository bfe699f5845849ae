import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePageUndo } from "../../../platform/undo.ts";
import { useLiveEditor } from "../editor/use_live_editor.tsx";
import type { Inquiry } from "../why/inquiry.ts";
import { TABS } from "./tabs.ts";

export function CardsPanel({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const { arena, tab } = inquiry.workshop;
  const isOpen = tab.value === "" || tab.value === TABS.cards;
  usePageUndo(isOpen ? inquiry.doc : null);
  const lit =
    useComputed(() =>
      arena.frame.value?.picture.moves.findLast(({ actor }) => actor === 0)?.card ?? null
    ).value;
  const editor = useLiveEditor(inquiry.doc, { arena, snake: isOpen ? 0 : null, lit });

  const panel = useRef<HTMLDivElement>(null);
  const handovers = inquiry.handovers.value;
  useEffect(() => {
    if (handovers === 0) return;
    panel.current!.querySelector<HTMLElement>(".card-strip [aria-pressed=true]")?.focus();
    panel.current!.querySelector(".easel-card")?.scrollIntoView({ block: "nearest" });
  }, [handovers]);
  return <div ref={panel}>{editor}</div>;
}
