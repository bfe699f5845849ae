import type { VNode } from "preact";
import {
  type BenchmarkReport,
  isRungWon,
  LADDER,
} from "../../../engine/contest/ladder/benchmark.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { decimal, interval } from "../report_strings.ts";
import { Problems, Progress, RunButton } from "../run_controls.tsx";
import type { LadderModel } from "./ladder_model.ts";
import { ladderStrings } from "./strings.ts";

export function Benchmark({ model }: { model: LadderModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const { bench, benchmark } = model;
  const { text } = model.bot.value;
  const played = benchmark.shown.value;
  const report = played && model.isPresentBot(played.plan.bot) ? played.report : undefined;
  const names = bench.builtIns.map(({ name }) => name[lang]);
  return (
    <div class="panel stack">
      <h2>{t.benchmark}</h2>
      <div role="status">
        {report?.complete && report.duels.length === names.length
          ? <Score report={report} names={names} />
          : <p class="muted">{t.benchmarkHelp}</p>}
      </div>
      {benchmark.running.value && (
        <Progress done={(report?.rounds ?? 0) / (names.length * LADDER.rounds)} />
      )}
      <Problems diagnostics={benchmark.problems.value} />
      <RunButton
        activity={benchmark}
        label={t.measure}
        primary={false}
        disabled={!bench.ready.value || !bench.syntax.parse(text).ok}
        onStart={() => model.measure()}
      />
    </div>
  );
}

/** Its place is by the number of rungs won, since strength need not be transitive. */
function Score(
  { report: { share, duels }, names }: { report: BenchmarkReport; names: string[] },
): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const won = duels.filter(isRungWon).length;
  const between = (): string =>
    won >= names.length ? t.placeTop : t.placeBetween(names[won - 1], names[won]);
  return (
    <>
      <p class="ladder-score">
        <strong>{decimal(100 * share.value, lang, 1)}</strong> {t.outOf}
      </p>
      <p>{t.outscores(won, duels.length)} {won === 0 ? t.placeBottom : between()}</p>
      <p class="muted">{t.range(interval(share, lang))}</p>
    </>
  );
}
