import type { VNode } from "preact";
import { trainerStrings } from "../../../content/strings/trainer.ts";
import { splitLines } from "../../../engine/text/lines.ts";
import { autowarBoard } from "../../autowar/board_view.ts";
import { highlightAutoWar } from "../../autowar/editor/highlight.ts";
import { CodeEditor } from "../../editor/code_editor.tsx";
import { Highlighted } from "../../editor/highlighted.tsx";
import { useStrings } from "../../site.tsx";
import { type Fate, fatesOf } from "./fates.ts";
import type { ChangesProps, GameViews, LocksProps } from "./game_views.ts";

const SIGNS: Record<Fate, string> = { kept: " ", added: "+", removed: "−" };

function Locks({ specimen: { text, locked }, onToggle }: LocksProps): VNode {
  const t = useStrings(trainerStrings);
  return (
    <CodeEditor
      text={text}
      label={t.locks.autowar}
      wrap={false}
      highlight={highlightAutoWar}
      locks={{ lines: locked.map((line) => line + 1), onToggle: (line) => onToggle?.(line - 1) }}
    />
  );
}

function Changes({ before, after }: ChangesProps): VNode {
  const [old, fresh] = [before, after].map((text) => splitLines(text.trimEnd()));
  return (
    <pre class="trainer-lines">
      {fatesOf(old, fresh, ({ text }) => text).map(({ part, fate }, index) => (
        <span key={index} data-fate={fate}>
          <b>{SIGNS[fate]}</b>
          <span><Highlighted text={part.text} highlight={highlightAutoWar} /></span>
        </span>
      ))}
    </pre>
  );
}

export const autowarViews: GameViews = { board: autowarBoard, speed: 30, Locks, Changes };
