import type { VNode } from "preact";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ContestLayout } from "../contest_layout.tsx";
import { Problems } from "../run_controls.tsx";
import { useModel } from "../use_model.ts";
import { Exhibition } from "./exhibition.tsx";
import { trainerStrings } from "./strings.ts";
import { TrainerControls, TrainerStatus } from "./trainer_controls.tsx";
import { TrainerModel } from "./trainer_model.ts";
import { TrainerResult } from "./trainer_result.tsx";
import { TrainerSettings } from "./trainer_settings.tsx";
import type { TrainerViews } from "./trainer_views.ts";
import { TrainingChart } from "./training_chart.tsx";

export function TrainerPage({ game, views }: { game: BattleGameId; views: TrainerViews }): VNode {
  const t = useStrings(trainerStrings);
  const model = useModel(game, TrainerModel);
  const session = model.session.value;
  const settings = (
    <>
      {session
        ? <TrainerStatus model={model} session={session} />
        : <TrainerSettings model={model} />}
      <TrainerControls model={model} />
    </>
  );
  return (
    <ContestLayout settings={settings} running={false}>
      <Problems diagnostics={model.activity.problems.value} />
      {session?.result && <TrainerResult views={views} session={session} result={session.result} />}
      <div class="trainer-stage">
        <div class="panel stack">
          {session
            ? (
              <TrainingChart
                history={session.training.history}
                generations={session.training.plan.generations}
              />
            )
            : (
              <>
                <h2 class="contest-headline">{t.question}</h2>
                <p class="muted">{t.intro}</p>
              </>
            )}
        </div>
        <BestPlaying views={views} model={model} />
        {!session?.result && <LockPanel views={views} model={model} />}
      </div>
    </ContestLayout>
  );
}

function LockPanel({ model, views }: { model: TrainerModel; views: TrainerViews }): VNode {
  const t = useStrings(trainerStrings);
  const { locks, locksHelp } = useStrings(views.words);
  const running = model.activity.running.value;
  return (
    <div class="panel stack">
      <h2>{model.session.value ? t.best : locks}</h2>
      <p class="muted">{running ? t.locksWhenPaused : locksHelp}</p>
      <views.Locks
        specimen={model.best.value}
        onToggle={running ? undefined : (part) => model.toggleLock(part)}
      />
    </div>
  );
}

function BestPlaying({ model, views }: { model: TrainerModel; views: TrainerViews }): VNode {
  const t = useStrings(trainerStrings);
  const planned = model.planned.value;
  const session = model.session.value ?? (planned.ok ? planned.value : null);
  if (!session || !model.bench.ready.value) return <div class="board" />;
  const { training: { plan, survivors: [best] }, opponentNames, result } = session;
  const rivals = plan.opponents.map((text, index) => ({ name: opponentNames[index], text }));
  return (
    <Exhibition
      views={views}
      conditions={plan.conditions}
      bot={{ name: model.session.value ? t.best : t.theStart, text: (result ?? best).text }}
      rivals={rivals.length > 0 ? rivals : [{ name: t.theStart, text: plan.start.text }]}
      patient={model.activity.running.value}
    />
  );
}
