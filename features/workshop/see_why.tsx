import type { VNode } from "preact";
import type { GameTypes, Moment } from "../../engine/contest/game.ts";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";
import type { Bilingual } from "../../platform/language.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { SEARCH } from "../../platform/ui/icons.ts";
import { toast } from "../../platform/ui/toast.ts";
import type { Workshop } from "./workshop.ts";

const en = {
  seeWhy: "See why",
  found: "This is the moment when your bot began to lose.",
  outgrown: "Your bot survived, but the opponent grew bigger. See what your bot spent its time on.",
};

const ru: typeof en = {
  seeWhy: "Почему?",
  found: "С этого момента ваш бот начал проигрывать.",
  outgrown: "Ваш бот уцелел, но соперник вырос сильнее. Посмотрите, на что ваш бот тратил время.",
};

const setbackStrings: Bilingual<typeof en> = { en, ru };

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
    attendToPanel(workshop);
  }

  return (
    <button type="button" class="button primary" onClick={explain}>
      <Icon shape={SEARCH} />
      {t.seeWhy}
    </button>
  );
}

/** For a button that opens another tab, and is gone once it has. */
export function attendToPanel<T extends GameTypes>({ attention }: Workshop<T>): void {
  attention.value = "panel";
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(".play-panel > .tabs [aria-selected=true]")!.focus()
  );
}

/** The last sampled moment at which the visitor's side was at its biggest. */
function peakOf(summary: BattleSummary | null): Moment {
  const samples = summary?.samples ?? [];
  const most = Math.max(...samples.map(({ sizes }) => sizes[0]));
  return { tick: samples.findLast(({ sizes }) => sizes[0] === most)?.tick ?? 0, step: 0 };
}
