import type { VNode } from "preact";
import type { Profile } from "../../../engine/autowar/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { commandAddress, commandLine, commandText } from "../source.ts";
import { BarList } from "./bar_list.tsx";
import { shareOfTime } from "./share_of_time.ts";
import { autowarProfileStrings } from "./strings.ts";

const TOP_COMMANDS = 5;
const MOST_IDLE_COMMANDS = 12;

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
          <ul class="profile-idle">
            {idle.slice(0, MOST_IDLE_COMMANDS).map(({ index }) => <li key={index}>{name(index)}
            </li>)}
            {idle.length > MOST_IDLE_COMMANDS && (
              <li>{t.andMore(idle.length - MOST_IDLE_COMMANDS)}</li>
            )}
          </ul>
        )}
      </section>
    </>
  );
}
