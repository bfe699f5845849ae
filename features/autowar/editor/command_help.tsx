import type { VNode } from "preact";
import type { Letter } from "../../../engine/autowar/commands.ts";
import type { Breakpoints, Control } from "../../../platform/editor/editor_props.ts";
import type { Bilingual, Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { type CommandHelp as Help, commandHelp } from "../command_strings.ts";
import { BREAKPOINT, JUMP } from "../icons.ts";
import { commandAt, definitionOf } from "../source.ts";

const en = {
  tip: "Put the cursor on a command to see what it does, and how much time and energy it takes.",
  costs: ({ time, energy, jumps }: Help): string =>
    `Time: ${time}. Energy: ${energy}. Jumps ${jumps}.`,
  goToLabel: (label: string): string => `Go to the label ${label}`,
  breakHere: "Breakpoint on this command",
};

const ru: typeof en = {
  tip:
    "Поставьте курсор на команду, чтобы узнать, что она делает и сколько тратит времени и энергии.",
  costs: ({ time, energy, jumps }) => `Время: ${time}. Энергия: ${energy}. Переход — ${jumps}.`,
  goToLabel: (label) => `Перейти к метке ${label}`,
  breakHere: "Точка останова на этой команде",
};

const strings: Bilingual<typeof en> = { en, ru };

/** What a command does and costs: the hover tooltip, and the hint under the editor. */
export function CommandHelp({ letter, lang }: { letter: Letter; lang: Language }): VNode {
  const help = commandHelp(letter, lang);
  return (
    <>
      <b translate={false}>{help.name}</b> {help.summary} <small>{strings[lang].costs(help)}</small>
    </>
  );
}

interface CursorHintProps {
  text: string;
  cursor: number;
  control: Control;
  breakpoints?: Breakpoints;
}

/** All that a mouse gets by hovering or clicking, for the command at the cursor. */
export function CursorHint({ text, cursor, control, breakpoints }: CursorHintProps): VNode {
  const t = useStrings(strings);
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
