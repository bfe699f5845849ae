import type { VNode } from "preact";
import type { GameTypes, Moment } from "../../engine/contest/game.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { SEARCH } from "../../platform/ui/icons.ts";
import { toast } from "../../platform/ui/toast.ts";
import { peakOf } from "./peak.ts";
import { setbackStrings } from "./setback_strings.ts";
import type { Workshop } from "./workshop.ts";

export interface SeeWhyProps<T extends GameTypes> {
  workshop: Workshop<T>;
  /**
   * Opens the game's explanation of the first harm that the visitor's bot took after a moment. If
   * it took none, opens the account of its whole battle and answers false.
   */
  showSetback(after: Moment): Promise<boolean>;
}

/** The way from a lost battle to its reason. */
export function SeeWhy<T extends GameTypes>({ workshop, showSetback }: SeeWhyProps<T>): VNode {
  const t = useStrings(setbackStrings);

  async function explain(): Promise<void> {
    const isFound = await showSetback(peakOf(workshop.summary.peek()));
    // A search that was cancelled has neither found anything nor reached the end.
    if (!isFound && !workshop.arena.frame.peek()?.ending) return;
    toast(isFound ? t.found : t.outgrown);
    // This button has gone with the result, and on a phone the panel is out of sight.
    requestAnimationFrame(() => {
      const tabs = document.querySelector(".workshop-panel > .tabs")!;
      tabs.querySelector<HTMLElement>("[aria-selected=true]")!.focus({ preventScroll: true });
      tabs.scrollIntoView({ block: "nearest" });
    });
  }

  return (
    <button type="button" class="button primary" onClick={explain}>
      <Icon shape={SEARCH} />
      {t.seeWhy}
    </button>
  );
}
