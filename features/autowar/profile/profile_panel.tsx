import { type ReadonlySignal, type Signal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Profile } from "../../../engine/autowar/types.ts";
import type { ShownSummary } from "../../../platform/arena/battle_summary.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { teamOptions } from "../../workshop/team_options.tsx";
import type { CommandHeat } from "../debugger/army_source.tsx";
import { type DraftPanelProps, InspectedSource } from "../debugger/inspected_source.tsx";
import { EnergyReport, shareOfTime, TimeReport } from "./reports.tsx";
import { autowarProfileStrings } from "./strings.ts";

const PERIODS = ["whole", "soFar"] as const;

interface ProfilePanelProps extends DraftPanelProps {
  summary: ReadonlySignal<ShownSummary | null>;
}

export function ProfilePanel({ summary, ...props }: ProfilePanelProps): VNode {
  const { debug, names } = props;
  const t = useStrings(autowarProfileStrings);
  const { lang } = useSite();
  const [chosen, setTeam] = useState(0);
  const [askedPeriod, setPeriod] = useState<typeof PERIODS[number]>();
  // A very long battle is counted to its end only if the player asks for that.
  const isLong = useComputed(() => summary.value?.isCutShort).value;
  const period = askedPeriod ?? (isLong ? "soFar" : "whole");
  const programs = debug.programs.value;
  const team = chosen < programs.length ? chosen : 0;
  const whole = period === "whole";
  const progress = useSignal<number | null>(null);
  const profile = useAnswer(debug.arena, "profile", { team, whole }, {
    timeless: whole,
    onProgress: (share) => progress.value = share,
  });
  const heat = useMemo(() => profile?.units ? heatOf(profile, lang) : undefined, [profile]);

  return (
    <div class="profile stack">
      {names.length > 1 && (
        <Segmented
          label={t.army}
          hideLabel
          options={teamOptions(names)}
          value={team}
          onChange={(team) => setTeam(team)}
        />
      )}
      <Segmented
        label={t.period}
        hideLabel
        options={PERIODS.map((value) => ({ value, label: t.periods[value] }))}
        value={period}
        onChange={(period) => setPeriod(period)}
      />
      <div class="profile-summary">
        <Figures profile={profile} />
        <Counting progress={progress} />
      </div>
      <InspectedSource {...props} team={team} heat={heat} />
      <p class="muted">{!profile ? t.counting : heat ? t.legend : t.nothingYet}</p>
      {profile && heat && <TimeReport profile={profile} program={programs[team]} />}
      {profile && <EnergyReport profile={profile} />}
    </div>
  );
}

function Counting({ progress }: { progress: Signal<number | null> }): VNode | null {
  const t = useStrings(autowarProfileStrings);
  return progress.value === null
    ? null
    : <progress aria-label={t.counting} value={progress.value} />;
}

function heatOf(profile: Profile, lang: Language): CommandHeat[] {
  const t = autowarProfileStrings[lang];
  const most = Math.max(...profile.commands.map(({ units }) => units));
  return profile.commands.map(({ runs, units }) => ({
    // The root tells the cooler commands apart, which a hot loop would leave all alike.
    share: runs === 0 ? null : Math.sqrt(units / most),
    title: t.heat(runs, shareOfTime(units, profile, lang)),
  }));
}

function Figures({ profile }: { profile: Profile | undefined }): VNode {
  const { figures } = useStrings(autowarProfileStrings);
  const { lang } = useSite();
  const values = profile && {
    ticks: profile.until.tick,
    waiting: shareOfTime(profile.waited, profile, lang),
    births: profile.births,
    deaths: profile.deaths,
  };
  return (
    <dl class="profile-figures">
      {(Object.keys(figures) as (keyof typeof figures)[]).map((key) => (
        <div key={key}>
          <dt>{figures[key]}</dt>
          <dd>{values?.[key].toLocaleString(lang) ?? "…"}</dd>
        </div>
      ))}
    </dl>
  );
}
