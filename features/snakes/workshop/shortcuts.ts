import type { Language } from "../../../platform/language.ts";
import type { Shortcut } from "../../workshop/keys.tsx";
import { goToStop } from "../why/breakpoint_panel.tsx";
import { ANY_BITE, type Inquiry } from "../why/inquiry.ts";
import { makeCard } from "../why/make_card.tsx";
import { whyStrings } from "../why/strings.ts";
import { snakesWorkshopStrings } from "./strings.ts";
import { TABS } from "./tabs.ts";

export function shortcutsOf(inquiry: Inquiry, lang: Language): Shortcut[] {
  const t = snakesWorkshopStrings[lang].keys;
  const words = whyStrings[lang];
  const { tab, teams } = inquiry.workshop;
  const { breakpoints, subject, tense, laid, explanation } = inquiry;

  function breakAtCard(): void {
    if (!explanation.peek() || inquiry.isLocked.peek()) return;
    breakpoints.toggle({ kind: "card", snake: subject.peek(), card: laid.peek()?.index ?? null });
  }

  function makeCardOfMove(): void {
    const why = explanation.peek();
    const direction = why?.direction ?? why?.candidates[0];
    if (direction !== undefined) makeCard(inquiry, direction, lang);
  }

  return [
    { code: "KeyE", does: t.cards, run: () => tab.value = TABS.cards },
    { code: "KeyW", does: t.why, run: () => inquiry.explain() },
    { code: "KeyD", does: t.sandbox, run: () => tab.value = TABS.sandbox },
    {
      code: "KeyP",
      does: t.nextSnake,
      run: () => inquiry.select((subject.peek() + 1) % teams.peek().length),
    },
    {
      code: "KeyT",
      does: t.tense,
      run: () => tense.value = tense.peek() === "last" ? "next" : "last",
    },
    { code: "Comma", does: words.earlierMove, run: () => inquiry.stepBack() },
    { code: "Period", does: words.laterMove, run: () => inquiry.stepForward() },
    { code: "Shift+Comma", does: t.previousStop, run: () => goToStop(inquiry, -1, lang) },
    { code: "Shift+Period", does: t.nextStop, run: () => goToStop(inquiry, 1, lang) },
    { code: "KeyB", does: t.breakAtCard, run: breakAtCard },
    {
      code: "Shift+KeyB",
      does: t.breakAtBite,
      run: () => breakpoints.toggle(ANY_BITE),
    },
    { code: "KeyC", does: t.makeCard, run: makeCardOfMove },
  ];
}
