import type { VNode } from "preact";
import { objectionTo } from "../../../engine/contest/entrant.ts";
import { LADDER } from "../../../engine/contest/ladder/benchmark.ts";
import { BATTLE_DESCRIPTORS, type BattleGameId } from "../../../engine/descriptors.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { CapField } from "../conditions_fields.tsx";
import { ContestLayout } from "../contest_layout.tsx";
import { Roster } from "../roster.tsx";
import { Problems } from "../run_controls.tsx";
import { useModel } from "../use_model.ts";
import { Benchmark } from "./benchmark.tsx";
import { LadderModel } from "./ladder_model.ts";
import { Rung } from "./rung.tsx";
import { ladderStrings } from "./strings.ts";

export function LadderPage({ game }: { game: BattleGameId }): VNode {
  const t = useStrings(ladderStrings);
  const model = useModel(game, LadderModel);
  const { bench, seat, bot, beaten, next } = model;
  const cap = model.cap.value ?? undefined;
  const canClimb = bench.ready.value && !objectionTo(bot.value.text, bench.syntax, cap);
  const won = bench.builtIns.filter(({ id }) => beaten.value.includes(id)).length;
  const settings = (
    <>
      <Roster
        bench={bench}
        label={t.climber}
        seats={[seat.value]}
        least={1}
        most={1}
        cap={cap}
        wantsDraft
        onChange={([chosen]) => seat.value = chosen}
      />
      {BATTLE_DESCRIPTORS[game].cap.ladder !== undefined && (
        <CapField
          game={game}
          cap={cap}
          onChange={(cap) => model.cap.value = cap ?? null}
        />
      )}
    </>
  );
  return (
    <ContestLayout settings={settings} running={false} aside={<Benchmark model={model} />}>
      <Problems diagnostics={model.fight.problems.value} />
      <div class="panel stack">
        <div class="row ladder-head">
          <h2 class="contest-headline">{t.title}</h2>
          <span class="badge" data-tone={won > 0 ? "good" : undefined}>
            {t.climbed(won, bench.builtIns.length)}
          </span>
        </div>
        <p class="muted">{t.terms(LADDER.rounds)}</p>
        {next.value === bench.builtIns.length && <Notice tone="good">{t.allBeaten}</Notice>}
        <ol class="ladder">
          {bench.builtIns.map(({ id }, rung) => (
            <Rung key={id} model={model} rung={rung} canClimb={canClimb} />
          ))}
        </ol>
      </div>
    </ContestLayout>
  );
}
