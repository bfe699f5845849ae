import type { Language } from "../../../platform/language.ts";
import type { Shortcut } from "../../workshop/keys.tsx";
import { runToBreakpoint } from "../debugger/breakpoint_panel.tsx";
import { ANY_BITE, type Debugger, TABS } from "../debugger/debugger.ts";
import { makeCard } from "../debugger/debugger_panel.tsx";
import { snakesDebuggerStrings } from "../debugger/strings.ts";
import { snakesWorkshopStrings } from "./strings.ts";

export function snakesShortcuts(debug: Debugger, lang: Language): Shortcut[] {
  const t = snakesWorkshopStrings[lang].keys;
  const words = snakesDebuggerStrings[lang];
  const { tab, teams } = debug.workshop;
  const { breakpoints, selectedSnake, tense, placed, explanation } = debug;

  function breakAtCard(): void {
    if (!explanation.peek() || debug.isLocked.peek()) return;
    breakpoints.toggle({
      kind: "card",
      snake: selectedSnake.peek(),
      card: placed.peek()?.index ?? null,
    });
  }

  function makeCardOfMove(): void {
    const why = explanation.peek();
    const direction = why?.direction ?? why?.candidates[0];
    if (direction !== undefined) makeCard(debug, direction, lang);
  }

  return [
    { code: "KeyE", does: t.cards, run: () => tab.value = TABS.cards },
    { code: "KeyW", does: t.why, run: () => debug.explain() },
    { code: "KeyD", does: t.sandbox, run: () => tab.value = TABS.sandbox },
    {
      code: "KeyP",
      does: t.nextSnake,
      run: () => debug.select((selectedSnake.peek() + 1) % teams.peek().length),
    },
    {
      code: "KeyT",
      does: t.tense,
      run: () => tense.value = tense.peek() === "last" ? "next" : "last",
    },
    { code: "Comma", does: words.earlierMove, run: () => debug.stepBack() },
    { code: "Period", does: words.laterMove, run: () => debug.stepForward() },
    { code: "Shift+Comma", does: t.previousStop, run: () => runToBreakpoint(debug, -1, lang) },
    { code: "Shift+Period", does: t.nextStop, run: () => runToBreakpoint(debug, 1, lang) },
    { code: "KeyB", does: t.breakAtCard, run: breakAtCard },
    {
      code: "Shift+KeyB",
      does: t.breakAtBite,
      run: () => breakpoints.toggle(ANY_BITE),
    },
    { code: "KeyC", does: t.makeCard, run: makeCardOfMove },
  ];
}
