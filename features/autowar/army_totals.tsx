import type { VNode } from "preact";
import type { TeamTotals } from "../../engine/autowar/types.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { BOLT } from "./icons.ts";
import { autowarStrings } from "./strings.ts";

/** An army's robots and energy, short enough for a quarter of the panel or half of a phone. */
export function ArmyTotals({ robots, energy }: TeamTotals): VNode {
  const t = useStrings(autowarStrings);
  const { lang } = useSite();
  return (
    <span class="army-totals">
      {t.robots(robots)}{" "}
      <span title={t.energy}>
        <Icon shape={BOLT} />
        <span class="visually-hidden">{`${t.energy} `}</span>
        {energy.toLocaleString(lang)}
      </span>
    </span>
  );
}
