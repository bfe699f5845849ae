import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { usePageUndo } from "../../../platform/undo.ts";
import type { Attempt } from "../../levels/attempt.tsx";
import { BattleLevelScreen } from "../../levels/battle_level.tsx";
import type { LevelProps } from "../../levels/level_screen.tsx";
import { OfferedTools } from "../editor/palette.tsx";
import { useSnakeDocument } from "../editor/snake_document.ts";
import { useDecidingCard, useLiveEditor } from "../editor/snake_editor.tsx";
import { snakesKit } from "../example/kit.tsx";
import { snakesLevelWords } from "./words.ts";

export function SnakesLevel(props: LevelProps): VNode {
  return (
    <OfferedTools.Provider value={props.level.tools}>
      <BattleLevelScreen
        {...props}
        kit={snakesKit}
        words={snakesLevelWords}
        shared={false}
        editorFirst
        editor={(attempt, arena) => <Cards attempt={attempt} arena={arena} />}
      />
    </OfferedTools.Provider>
  );
}

function Cards({ attempt, arena }: { attempt: Attempt; arena: Arena<SnakesTypes> }): VNode {
  const doc = useSnakeDocument(attempt.text, attempt.edit);
  usePageUndo(doc);
  const lit = useDecidingCard(arena);
  const editor = useLiveEditor(doc, { arena, snake: 0, lit, compact: true });
  // Prerendered cards would be most of each level's page, and of the offline install.
  const [isAwake, setAwake] = useState(false);
  useLayoutEffect(() => setAwake(true), []);
  return <div class="cards-panel">{isAwake && editor}</div>;
}
