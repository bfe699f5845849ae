import type { VNode } from "preact";
import type { Breakpoints, Control } from "../../../platform/editor/editor_props.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { BREAKPOINT, JUMP } from "../icons.ts";
import { commandAt, definitionOf } from "../source.ts";
import { CommandHelp } from "./command_help.tsx";
import { autowarEditorStrings } from "./strings.ts";

interface CursorHintProps {
  text: string;
  cursor: number;
  control: Control;
  breakpoints?: Breakpoints;
}

/** All that a mouse gets by hovering or clicking, for the command at the cursor. */
export function CursorHint({ text, cursor, control, breakpoints }: CursorHintProps): VNode {
  const t = useStrings(autowarEditorStrings);
  const { lang } = useSite();
  const node = commandAt(text, cursor);
  const definition = definitionOf(text, node);
  return (
    <div class="cursor-hint">
      <p>
        {node ? <CommandHelp letter={node.command.letter} lang={lang} /> : <small>{t.tip}</small>}
      </p>
      {node && definition && (
        <IconButton
          shape={JUMP}
          label={t.goToLabel(node.command.label!)}
          shortcut="F12"
          onClick={() => control((editor) => editor.select(definition))}
        />
      )}
      {node && breakpoints && (
        <IconButton
          shape={BREAKPOINT}
          label={t.breakHere}
          shortcut="F9"
          aria-pressed={breakpoints.spans.some(({ from }) => from === node.span.from)}
          onClick={() => breakpoints.onToggle(node.span)}
        />
      )}
    </div>
  );
}
