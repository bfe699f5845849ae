import type { VNode } from "preact";
import type { Profile } from "../../../engine/autowar/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { type Bar, BarList } from "./bar_list.tsx";
import { autowarProfileStrings } from "./strings.ts";

/** Where an army's energy came from and where it went, on one scale. */
export function EnergyReport({ profile: { sources, sinks } }: { profile: Profile }): VNode {
  const t = useStrings(autowarProfileStrings);
  const { lang } = useSite();
  const max = Math.max(...Object.values(sources), ...Object.values(sinks));
  const bars = (amounts: Record<string, number>, names: Record<string, string>): Bar[] =>
    Object.entries(names).map(([key, name]) => (
      { name, value: amounts[key], text: amounts[key].toLocaleString(lang) }
    ));
  return (
    <>
      <section data-tone="good">
        <h2>{t.income}</h2>
        <BarList bars={bars(sources, t.sources)} max={max} />
      </section>
      <section data-tone="danger">
        <h2>{t.spending}</h2>
        <BarList bars={bars(sinks, t.sinks)} max={max} />
      </section>
    </>
  );
}
