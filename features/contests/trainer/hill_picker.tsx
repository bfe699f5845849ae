import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { MenuDialog } from "../../../platform/ui/choice_list.tsx";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import { trainerStrings } from "./strings.ts";

/** A button that offers a game's built-in hills, which are loaded when it is first pressed. */
export function HillPicker(
  { game, onPick }: { game: BattleGameId; onPick(hill: TournamentPlan): void },
): VNode {
  const { lang } = useSite();
  const t = useStrings(trainerStrings);
  const [isOpen, setOpen] = useState(false);
  const catalog = useLazy(isOpen, () => import("../../../content/hills/catalog.ts"));
  const choices = catalog?.HILLS.filter(({ conditions }) => conditions.game === game).map((
    hill,
  ) => ({
    label: hill.name[lang],
    detail: hill.about[lang],
    choose: () => onPick(catalog.hillIn(hill, lang).plan),
  }));
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.forHill}
      </button>
      {isOpen && choices && (
        <MenuDialog
          title={t.forHill}
          choices={choices}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
