// Where an army's time and energy went, as lists of bars.
import type { ComponentChildren, VNode } from "preact";
import type { Profile } from "../../../engine/autowar/types.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { ShortList } from "../debugger/short_list.tsx";
import { commandAddress, commandLine, commandText } from "../source.ts";
import { autowarProfileStrings } from "./strings.ts";

const TOP_COMMANDS = 5;
const IDLE_COMMANDS_SHOWN = 12;

/** The heat map in words: the busiest commands, those waited for, and those that never ran. */
export function TimeReport({ profile, program }: { profile: Profile; program: string }): VNode {
  const t = useStrings(autowarProfileStrings);
  const { lang } = useSite();
  const commands = profile.commands.map((command, index) => ({ ...command, index }));
  const idle = commands.filter(({ runs }) => runs === 0);

  const name = (index: number): VNode => (
    <>
      <code>{commandText(program, index)}</code>{" "}
      <small>{commandAddress(program, index)} {t.onLine(commandLine(program, index))}</small>
    </>
  );
  const ranking = (measure: "units" | "waited"): VNode => {
    const top = commands.filter((command) => command[measure] > 0)
      .sort((a, b) => b[measure] - a[measure]).slice(0, TOP_COMMANDS);
    const bars = top.map(({ index, [measure]: value }) => (
      { name: name(index), value, text: shareOfTime(value, profile, lang) }
    ));
    return <BarList bars={bars} max={bars[0]?.value} />;
  };

  return (
    <>
      <section>
        <h2>{t.busiest}</h2>
        {ranking("units")}
      </section>
      <section>
        <h2>{t.waiting}</h2>
        <p class="muted">{profile.waited > 0 ? t.whyWaiting : t.noWaiting}</p>
        {profile.waited > 0 && ranking("waited")}
      </section>
      <section>
        <h2>{t.neverRan}</h2>
        {idle.length === 0 ? <p class="muted">{t.allRan}</p> : (
          <div class="profile-idle">
            <ShortList
              items={idle}
              length={IDLE_COMMANDS_SHOWN}
              show={({ index }) => <p key={index}>{name(index)}</p>}
            />
          </div>
        )}
      </section>
    </>
  );
}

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

/** Units of time as a share of all that the army had, waiting included. */
export function shareOfTime(units: number, profile: Profile, lang: Language): string {
  const share = units / (profile.units + profile.waited || 1);
  return share.toLocaleString(lang, { style: "percent", maximumFractionDigits: 1 });
}

interface Bar {
  name: ComponentChildren;
  value: number;
  text: string;
}

/** Named amounts, each with a bar against `max`. */
function BarList({ bars, max }: { bars: readonly Bar[]; max: number }): VNode {
  return (
    <dl class="bar-list">
      {bars.map(({ name, value, text }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>
            <progress aria-hidden="true" value={value} max={max || 1} />
            <span>{text}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
