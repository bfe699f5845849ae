import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { COMMANDS, isLetter, isVariable } from "../../../engine/autowar/commands.ts";
import type { Control } from "../../../platform/editor/editor_props.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { REDO, UNDO } from "../../../platform/ui/icons.ts";

const en = { commandKeys: "Command keys", undo: "Undo", redo: "Redo" };
const ru: typeof en = { commandKeys: "Клавиши команд", undo: "Отменить", redo: "Повторить" };
const strings: Bilingual<typeof en> = { en, ru };

/** The most used come first, where they need no scrolling. */
const KEYS = [..."F.LRAIG:WBPE<>=+-XYZNMDSHTOCQK*"];

/** What a key types: a command starts a new word, unless it is the operand of the one before. */
export function keyText(key: string, before: string): string {
  const isOperand = isVariable(key) && /[=+<>-]$/.test(before);
  const startsWord = key === "*" || (isLetter(key) && !isOperand);
  return startsWord && /\S$/.test(before) ? ` ${key}` : key;
}

/**
 * For touch screens. While the editor has the focus, the row sits on top of the on-screen keyboard.
 */
export function CommandKeys({ control }: { control: Control }): VNode {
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
    </div>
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
