import type { Language } from "../../../platform/language.ts";
import type { Shortcut } from "../../workshop/keys.tsx";
import type { Debugger } from "../debugger/debugger.ts";
import { autowarDebuggerStrings } from "../debugger/strings.ts";
import { type Brush, charged, type Sandbox, turned } from "../sandbox/sandbox.ts";
import { autowarSandboxStrings } from "../sandbox/strings.ts";

const CHARGE_STEP = 10;

export function debuggerShortcuts(debug: Debugger, lang: Language): Shortcut[] {
  const t = autowarDebuggerStrings[lang];
  const { arena, following } = debug;
  return [
    { code: "Comma", does: t.stepBack, run: () => debug.step(-1) },
    { code: "Period", does: t.stepForward, run: () => debug.step(1) },
    { code: "Shift+ArrowLeft", does: t.anyBack, run: () => arena.step(-1) },
    { code: "Shift+ArrowRight", does: t.anyForward, run: () => arena.step(1) },
    { code: "Shift+Comma", does: t.runBack, run: () => debug.run(-1) },
    { code: "Shift+Period", does: t.runForward, run: () => debug.run(1) },
    { code: "KeyB", does: t.breakAtCurrent, run: () => debug.toggleCurrentCommand() },
    { code: "KeyR", does: t.nextRobot, run: () => debug.cycle(1) },
    { code: "Shift+KeyR", does: t.previousRobot, run: () => debug.cycle(-1) },
    { code: "KeyP", does: t.toParent, run: () => debug.toParent() },
    { code: "KeyC", does: t.toChild, run: () => debug.toYoungestChild() },
    { code: "KeyF", does: t.follow, run: () => following.value = !following.peek() },
  ];
}

export function sandboxShortcuts(sandbox: Sandbox, lang: Language): Shortcut[] {
  const t = autowarSandboxStrings[lang].keys;
  const key = (code: string, does: string, run: (robot: Brush) => void): Shortcut => ({
    code,
    does,
    run: () => sandbox.active.peek() && run(sandbox.edited.peek()),
  });
  const armies = sandbox.workshop.teams;
  return [
    key("KeyA", t.army, ({ team }) => sandbox.chooseArmy((team + 1) % armies.peek().length)),
    key("KeyT", t.turn, (robot) => sandbox.change(turned(robot))),
    key("KeyE", t.charge, (robot) => sandbox.change(charged(robot, CHARGE_STEP))),
    key("Shift+KeyE", t.drain, (robot) => sandbox.change(charged(robot, -CHARGE_STEP))),
    key("Delete", t.remove, () => sandbox.removeSelected()),
    key("KeyZ", t.undo, () => sandbox.undo()),
  ];
}
