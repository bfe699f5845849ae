// What a workshop shares, and how it leaves a link's battle. `open_link.ts` opens one.
import type { GameTypes } from "../../engine/contest/game.ts";
import type { LinkPayload } from "../../engine/links/mod.ts";
import { isAsItCame } from "./setup.ts";
import { SANDBOX_TAB, type Workshop } from "./workshop.ts";

/**
 * What the Share button offers: the draft as it is typed, and the battle as it is shown or, if one
 * is on its way, as it will be. The battle comes first where the visitor is looking at a position.
 * Null while the worker has yet to read it.
 */
export function offersOf<T extends GameTypes>(workshop: Workshop<T>): LinkPayload[] | null {
  const { arena, draft, shownNames, tab } = workshop;
  const bot = draft.link();
  const arrival = arena.arrival.peek();
  const shown = arrival ?? arena.frame.peek();
  if (!shown) return [bot];
  const { scenario } = shown;
  if (!scenario) return null;
  const names = arrival?.names ?? shownNames.peek();
  const moment = shown.moment.tick > scenario.ticks
    ? { tick: scenario.ticks, step: 0 }
    : shown.moment;
  const battle = {
    kind: "battle",
    scenario,
    names,
    moment,
    selected: arena.selected.peek(),
  } as const;
  return tab.peek() === SANDBOX_TAB || workshop.hasDrawnStart ? [battle, bot] : [bot, battle];
}

/**
 * Ends the stay of a battle that came by link. An untouched drawn scene, such as the manual's, gives
 * way to what the visitor had before. Any other battle stays, without the link's tick limit.
 */
export function leaveLink<T extends GameTypes>(workshop: Workshop<T>): void {
  const { draft, firstSetup, setup } = workshop;
  const { link, ...field } = setup.peek();
  if (!link) return;
  const own = link.own ?? firstSetup;
  if (workshop.hasDrawnStart && isAsItCame(setup.peek())) {
    if (!draft.saved.peek()) draft.reopen(link.ownBot);
    setup.value = { ...own };
  } else {
    const { ticks } = field.options.ticks === link.ticks ? own.options : field.options;
    setup.value = { ...field, options: { ...field.options, ticks } };
  }
}
