import { type GameTypes, START } from "../../engine/contest/game.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { toast } from "../../platform/ui/toast.ts";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

let withdraw: (() => void) | undefined;

/** Call it before a change that pushes the visitor's work aside, such as a start that they drew. */
export function offerWayBack<T extends GameTypes>(
  workshop: Workshop<T>,
  cause: "link" | "sides",
): void {
  const t = workshopStrings[pageLanguage()];
  const { arena, draft, setup } = workshop;
  const before = { bot: draft.snapshot(), setup: setup.peek(), moment: arena.frame.peek()?.moment };
  const run = (): void => {
    if (cause === "link") draft.reopen(before.bot);
    setup.value = before.setup;
    arena.selected.value = null;
    workshop.open(before.moment ?? START, false);
  };
  // A bot is safe in the library, but a drawn start is kept nowhere else.
  const lasting = workshop.hasDrawnStart;
  withdraw?.();
  withdraw = toast(t.replaced[cause], { action: { label: t.wayBack, run }, lasting });
}
