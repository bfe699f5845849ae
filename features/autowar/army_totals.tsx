import type { VNode } from "preact";
import type { TeamTotals } from "../../engine/autowar/types.ts";
import { type Bilingual, countEn, countRu, formatNumber } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { BOLT } from "./icons.ts";

const en = { robots: (count: number): string => countEn(count, "robot"), energy: "energy" };

const ru: typeof en = {
  robots: (count) => countRu(count, "робот", "робота", "роботов"),
  energy: "энергия",
};

const strings: Bilingual<typeof en> = { en, ru };

/** An army's robots and energy, short enough for a quarter of the panel or half of a phone. */
export function ArmyTotals({ robots, energy }: TeamTotals): VNode {
  const t = useStrings(strings);
  return (
    <span>
      {t.robots(robots)} <Energy energy={energy} />
    </span>
  );
}

export function Energy({ energy }: { energy: number }): VNode {
  const t = useStrings(strings);
  return (
    <span class="energy" title={t.energy}>
      <Icon shape={BOLT} />
      <span class="visually-hidden">{`${t.energy} `}</span>
      {formatNumber(energy, useSite().lang)}
    </span>
  );
}
