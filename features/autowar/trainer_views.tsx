import type { VNode } from "preact";
import { splitLines } from "../../engine/text/lines.ts";
import { CodeEditor } from "../../platform/editor/code_editor.tsx";
import { Highlighted } from "../../platform/editor/highlighted.tsx";
import { useStrings } from "../../platform/site_context.tsx";
import {
  type ChangesProps,
  diffParts,
  type DiffStatus,
  type LocksProps,
  type TrainerViews,
} from "../contests/trainer/trainer_views.ts";
import { autowarBoard } from "./board/view.ts";
import { highlightAutoWar } from "./editor/highlight.ts";

const words: TrainerViews["words"] = {
  en: {
    locks: "Lines that must stay",
    locksHelp: "Tap a line's number, or press F9 on the line, to lock it.",
  },
  ru: {
    locks: "Строки, которые нельзя менять",
    locksHelp: "Чтобы закрепить строку, коснитесь её номера или нажмите на ней F9.",
  },
};

const SIGNS: Record<DiffStatus, string> = { kept: " ", added: "+", removed: "−" };

function Locks({ candidate: { text, locked }, onToggle }: LocksProps): VNode {
  const t = useStrings(words);
  return (
    <CodeEditor
      text={text}
      label={t.locks}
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
      {diffParts(old, fresh, ({ text }) => text).map(({ part, status }, index) => (
        <span key={index} data-fate={status}>
          <b>{SIGNS[status]}</b>
          <span><Highlighted text={part.text} highlight={highlightAutoWar} /></span>
        </span>
      ))}
    </pre>
  );
}

export const autowarTrainerViews: TrainerViews = {
  words,
  board: autowarBoard,
  speed: 30,
  Locks,
  Changes,
};
