// An army's profile over many rounds, for the command line.
import type { ArmyProfile } from "../../../engine/autowar/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { decimal, percent } from "../../contests/report_strings.ts";
import type { ProfileViews, Reviewed, TextTable } from "../../workshop/coach/views.ts";
import { autowarProfileStrings } from "../profile/strings.ts";
import { commandLine, commandText } from "../source.ts";
import { autowarCoach } from "./views.ts";

const en = {
  commands: ["Line", "Command", "Runs a round", "Time", "Waiting for it"],
  robots: "Robots",
  aRound: "A round",
};

const ru: typeof en = {
  commands: ["Строка", "Команда", "Раз за раунд", "Время", "Простой перед ней"],
  robots: "Роботы",
  aRound: "За раунд",
};

const strings: Bilingual<typeof en> = { en, ru };

function tables(profile: ArmyProfile, { text, rounds, lang }: Reviewed): TextTable[] {
  const t = strings[lang];
  const words = autowarProfileStrings[lang];
  const mean = (total: number): string => decimal(total / rounds, lang, 1);
  const time = (units: number): string =>
    percent(units / (profile.units + profile.waited || 1), lang);
  const means = <Key extends string>(
    title: string,
    names: Record<NoInfer<Key>, string>,
    totals: Record<Key, number>,
  ): TextTable => ({
    rows: [
      [title, t.aRound],
      ...(Object.keys(totals) as Key[]).map((key) => [names[key], mean(totals[key])]),
    ],
    textColumns: [0],
  });
  const commands = profile.commands.map(({ runs, units, waited }, index) => [
    String(commandLine(text, index)),
    commandText(text, index),
    runs === 0 ? "—" : mean(runs),
    time(units),
    time(waited),
  ]);
  return [
    { rows: [t.commands, ...commands], textColumns: [1] },
    means(words.income, words.sources, profile.sources),
    means(words.spending, words.sinks, profile.sinks),
    means(t.robots, words.figures, { births: profile.births, deaths: profile.deaths }),
  ];
}

export const autowarProfile: ProfileViews<ArmyProfile> = { coach: autowarCoach, tables };
