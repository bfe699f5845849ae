import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { COMMANDS, isLetter, isVariable } from "../../../engine/autowar/commands.ts";
import type { Control } from "../../../platform/editor/editor_props.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { REDO, UNDO } from "../../../platform/ui/icons.ts";
import { sourceOf } from "../source.ts";

const en = { commandKeys: "Command keys", undo: "Undo", redo: "Redo", again: "again" };
const ru: typeof en = {
  commandKeys: "Клавиши команд",
  undo: "Отменить",
  redo: "Повторить",
  again: "ещё раз",
};
const strings: Bilingual<typeof en> = { en, ru };

/** The most used come first, where they need no scrolling. */
const KEYS = [..."F.LRAIG:WBPE<>=+-XYZNMDSHTOCQK*"];

/** What a key types: a command starts a new word, unless it is the operand of the one before. */
export function keyText(key: string, before: string): string {
  const isOperand = isVariable(key) && /[=+<>-]$/.test(before);
  const startsWord = key === "*" || (isLetter(key) && !isOperand);
  return startsWord && /\S$/.test(before) ? ` ${key}` : key;
}

interface Repetition {
  command: string;
  at: number;
  /** The command with the spaces that it needs there. */
  typed: string;
}

/** How to write the command before the cursor once more. Null if there is none. */
export function repetition(text: string, cursor: number): Repetition | null {
  const source = sourceOf(text);
  // The command is on the cursor's line, or on the nearest one above that has any.
  const [above] = source.lines.filter(({ from, parts }) => from < cursor && parts.commands[0])
    .slice(-2);
  const { commands, comments } = source.around({ from: above?.from ?? cursor, to: cursor });
  const span = commands.findLast(({ span }) => span.from < cursor)?.span;
  if (!span) return null;
  const isInComment = comments.some(({ from, to }) => from < cursor && cursor <= to);
  const isBeforeLabel = /^[^\r\n*]*:/.test(text.slice(cursor));
  // Where a command cannot stand, it goes right after the one that it repeats.
  const at = cursor < span.to || isInComment || isBeforeLabel ? span.to : cursor;
  const command = text.slice(span.from, span.to);
  const gap = (neighbour: string): string => neighbour.trim() ? " " : "";
  return { command, at, typed: gap(text.charAt(at - 1)) + command + gap(text.charAt(at)) };
}

interface CommandKeysProps {
  text: string;
  cursor: number;
  control: Control;
}

/**
 * For touch screens. While the editor has the focus, the row sits on top of the on-screen keyboard.
 */
export function CommandKeys({ text, cursor, control }: CommandKeysProps): VNode {
  const t = useStrings(strings);
  const row = useViewportBottom();
  return (
    <div
      ref={row}
      class="command-keys"
      role="group"
      aria-label={t.commandKeys}
      // The focus must stay in the editor, or the keyboard would close.
      onMouseDown={(event) => event.preventDefault()}
    >
      <IconButton shape={UNDO} label={t.undo} onClick={() => control((editor) => editor.undo())} />
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          class="command-key"
          translate={false}
          onClick={() => control((editor) => editor.type((before) => keyText(key, before)))}
        >
          {key}
          {isLetter(key) && COMMANDS[key].name !== key && <small>{COMMANDS[key].name}</small>}
        </button>
      ))}
      <IconButton shape={REDO} label={t.redo} onClick={() => control((editor) => editor.redo())} />
      <RepeatKey text={text} cursor={cursor} control={control} />
    </div>
  );
}

function RepeatKey({ text, cursor, control }: CommandKeysProps): VNode {
  const t = useStrings(strings);
  const next = repetition(text, cursor);
  const repeat = ({ at, typed }: Repetition): void =>
    control((editor) => {
      editor.select({ from: at, to: at });
      editor.type(() => typed);
    });
  return (
    <button
      type="button"
      class="command-key repeat-key"
      // A press on a `disabled` button would take the focus from the editor.
      aria-disabled={!next}
      onClick={() => next && repeat(next)}
    >
      <span translate={false}>{next?.command ?? "…"}</span> <small>{t.again}</small>
    </button>
  );
}

/** Tells the element's CSS where the visible part of the page ends, which is the keyboard's top. */
function useViewportBottom(): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewport = globalThis.visualViewport!;
    const measure = (): void =>
      element.current?.style.setProperty(
        "--viewport-bottom",
        `${viewport.offsetTop + viewport.height}px`,
      );
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) {
      viewport.addEventListener(type, measure, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return element;
}
