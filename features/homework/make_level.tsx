// All that a game's page carries of the level maker until it is opened.
import { type Signal, signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { FLAG } from "../../platform/ui/icons.ts";
import { useLazy } from "../../platform/ui/use_lazy.ts";

export const MAKE_A_LEVEL = { en: "Make a level", ru: "Создать уровень" };

/** In a game's address, it opens the maker at once. */
export const MAKER_ANCHOR = "make-level";

type Step = "form" | "share" | null;

export const makerStep: Signal<Step> = signal(null);

/** The history's entry holds the step, so that a reload, or Back from a try, comes to it again. */
export function goToStep(step: Step): void {
  // Safari limits how often the history may be changed.
  if (makerStep.peek() === step) return;
  makerStep.value = step;
  history.replaceState({ ...history.state, makerStep: step }, "");
}

export function MakeLevelButton({ quiet }: { quiet?: boolean }): VNode {
  return (
    <button
      id={MAKER_ANCHOR}
      type="button"
      class={quiet ? "button quiet" : "button"}
      onClick={() => goToStep("form")}
    >
      <Icon shape={FLAG} />
      {useStrings(MAKE_A_LEVEL)}
    </button>
  );
}

interface LazyMakerProps<Source> {
  load(): Promise<{ LevelMaker: ComponentType<{ source: Source }> }>;
  /** The page's state, of which the level is made. */
  source: Source;
}

/** It stands apart from the button, since a dialog in a hidden tab would not be seen. */
export function LazyLevelMaker<Source>({ load, source }: LazyMakerProps<Source>): VNode | null {
  useEffect(() => {
    const isAsked = location.hash === `#${MAKER_ANCHOR}`;
    if (isAsked) history.replaceState({ makerStep: "form" }, "", location.pathname);
    makerStep.value = history.state?.makerStep ?? null;
  }, []);
  const isOpen = makerStep.value !== null;
  const { LevelMaker } = useLazy(isOpen, load) ?? {};
  return isOpen && LevelMaker ? <LevelMaker source={source} /> : null;
}
