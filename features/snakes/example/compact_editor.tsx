import type { ComponentChildren, VNode } from "preact";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useLiveEditor } from "../editor/use_live_editor.tsx";
import { useSnakeDocument } from "../editor/use_snake_document.ts";

interface CompactEditorProps {
  arena: Arena<SnakesTypes>;
  team: number;
  text: string;
  onChange(text: string): void;
  /** The card that decides. */
  lit: number | null;
  children: ComponentChildren;
}

export function CompactEditor(props: CompactEditorProps): VNode {
  const { arena, team, text, onChange, lit, children } = props;
  const doc = useSnakeDocument(text, onChange);
  return (
    <div class="compact-editor">
      {children}
      {useLiveEditor(doc, { arena, snake: team, lit, compact: true })}
    </div>
  );
}
