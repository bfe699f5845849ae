import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { END, type GameTypes, START } from "../../engine/contest/game.ts";
import { seekMark } from "../../platform/arena/battle_summary.ts";
import { SPEEDS } from "../../platform/arena/playback_clock.ts";
import { arenaStrings } from "../../platform/arena/strings.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { KEYBOARD } from "../../platform/ui/icons.ts";
import { useShortcuts } from "../../platform/ui/shortcuts.ts";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

export interface Shortcut {
  /** As `useShortcuts` takes it, such as `Shift+KeyB`. */
  code: string;
  does: string;
  run(): void;
}

interface KeysProps<T extends GameTypes> {
  workshop: Workshop<T>;
  /** The game's own. */
  extra: readonly Shortcut[];
  onScore(): void;
}

const KEY_CAPS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Minus: "−",
  Equal: "=",
  Escape: "Esc",
};

/** Binds the workshop's keys, and is the button that lists them. */
export function Keys<T extends GameTypes>({ workshop, extra, onScore }: KeysProps<T>): VNode {
  const t = useStrings(workshopStrings);
  const words = useStrings(arenaStrings);
  const [open, setOpen] = useState(false);
  const { arena, summary } = workshop;
  const changeSpeed = (by: number): void => {
    arena.speed.value = SPEEDS[SPEEDS.indexOf(arena.speed.peek()) + by] ?? arena.speed.peek();
  };
  const shortcuts: Shortcut[] = [
    { code: "Space", does: t.keys.toggle, run: () => arena.toggle() },
    { code: "ArrowLeft", does: words.tickBack, run: () => arena.stepTick(-1) },
    { code: "ArrowRight", does: words.tickForward, run: () => arena.stepTick(1) },
    { code: "Home", does: words.restart, run: () => arena.seek(START) },
    { code: "End", does: t.keys.toEnd, run: () => arena.seek(END) },
    { code: "BracketLeft", does: t.previousMark, run: () => seekMark(arena, summary.peek(), -1) },
    { code: "BracketRight", does: t.nextMark, run: () => seekMark(arena, summary.peek(), 1) },
    { code: "Minus", does: t.keys.slower, run: () => changeSpeed(-1) },
    { code: "Equal", does: t.keys.faster, run: () => changeSpeed(1) },
    { code: "KeyN", does: t.playAgain, run: () => workshop.playAgain() },
    { code: "KeyS", does: t.scoreNow, run: onScore },
    { code: "Escape", does: t.keys.deselect, run: () => arena.selected.value = null },
    ...extra,
    { code: "Shift+Slash", does: t.shortcuts, run: () => setOpen(true) },
  ];
  useShortcuts(Object.fromEntries(shortcuts.map(({ code, run }) => [code, run])));

  const cap = (key: string): string =>
    key === "Space" ? t.space : KEY_CAPS[key] ?? key.replace(/^(Key|Digit)/, "");
  return (
    <>
      <IconButton
        class="keys-button"
        shape={KEYBOARD}
        label={t.shortcuts}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t.shortcuts} onClose={() => setOpen(false)}>
          <p class="muted">{t.shortcutsHelp}</p>
          <dl class="keys-list" tabIndex={0}>
            {shortcuts.map(({ code, does }) => (
              <div key={code}>
                <dt>{code.split("+").map((key) => <kbd key={key}>{cap(key)}</kbd>)}</dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
