import type { VNode } from "preact";
import { setbackStrings } from "../../content/strings/setback.ts";
import type { GameTypes, Moment } from "../../engine/contest/game.ts";
import { toast } from "../../services/toast.ts";
import { peakOf } from "../../services/workshop/peak.ts";
import type { Workshop } from "../../services/workshop/workshop.ts";
import { useStrings } from "../site.tsx";
import { Icon } from "../ui/icon.tsx";
import { SEARCH } from "../ui/icons.ts";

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
    const isFound = await showSetback(peakOf(workshop.course.peek()));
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
