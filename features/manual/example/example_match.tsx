import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BattleScenario } from "../../../engine/contest/game.ts";
import { type MatchReport, playMatch, roundScenario } from "../../../engine/contest/match/match.ts";
import type { Pool } from "../../../engine/contest/rounds/pool.ts";
import { MAX_SEED } from "../../../engine/random.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DICE } from "../../../platform/ui/icons.ts";
import { withEngine } from "../../../platform/worker/engine.ts";
import { MatchResult } from "../../contests/match/match_result.tsx";
import { RoundList } from "../../contests/match/round_list.tsx";
import { exampleStrings } from "./strings.ts";

interface ExampleMatchProps {
  scenario: BattleScenario;
  names: string[];
  rounds: number;
  onWatch(seed: number): void;
}

/** A page's examples share one worker, and so do their matches. */
const SHARED_WORKER: Pool = {
  size: 1,
  play: (batch) => withEngine(({ api, guard }) => guard(api.playBatch(batch))),
};

/** A match of an example's sides. It is played at once, and again after each edit. */
export function ExampleMatch({ scenario, names, rounds, onWatch }: ExampleMatchProps): VNode {
  const t = useStrings(exampleStrings);
  const [seed, setSeed] = useState(scenario.seed);
  const [report, setReport] = useState<MatchReport>();
  const plan = { scenario: { ...scenario, seed }, names, rounds };
  useEffect(() => {
    const stop = new AbortController();
    playMatch(plan, { pool: SHARED_WORKER, signal: stop.signal })
      .then((played) => played.complete && setReport(played));
    return () => stop.abort();
  }, [JSON.stringify(plan)]);

  const watch = (round: number): void => onWatch(roundScenario(plan.scenario, round).seed);
  return (
    <div class="example-match stack quick-match">
      {report && <MatchResult plan={plan} report={report} running={false} onOpenRound={watch} />}
      {report && <RoundList report={report} names={names} onOpen={watch} />}
      <button type="button" class="button" onClick={() => setSeed((seed + 1) % MAX_SEED)}>
        <Icon shape={DICE} />
        {t.anotherMatch}
      </button>
    </div>
  );
}
