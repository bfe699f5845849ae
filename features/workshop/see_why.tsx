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
  found: "This is where your bot began to lose ground.",
  outgrown: "Your bot held its own, but was outgrown. See how it spent its time.",
};

const ru: typeof en = {
  seeWhy: "Почему?",
  found: "Здесь ваш бот начал сдавать.",
  outgrown: "Ваш бот устоял, но соперник вырос больше. Посмотрите, на что ушло время.",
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
    workshop.attention.value = "panel";
    // This button has gone with the result.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".play-panel > .tabs [aria-selected=true]")!.focus()
    );
  }

  return (
    <button type="button" class="button primary" onClick={explain}>
      <Icon shape={SEARCH} />
      {t.seeWhy}
    </button>
  );
}

/** The last sampled moment at which the visitor's side was at its biggest. */
function peakOf(summary: BattleSummary | null): Moment {
  const samples = summary?.samples ?? [];
  const most = Math.max(...samples.map(({ sizes }) => sizes[0]));
  return { tick: samples.findLast(({ sizes }) => sizes[0] === most)?.tick ?? 0, step: 0 };
}
