import type { VNode } from "preact";
import type { TrainingResult } from "../../../engine/contest/trainer/finish.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { addToLibrary } from "../../library/library.ts";
import { ContestLayout } from "../contest_layout.tsx";
import { useModel } from "../contest_store.ts";
import { openBot } from "../pages.ts";
import { examWords, percent } from "../report_strings.ts";
import { Problems } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import { DemoBattle } from "./demo_battle.tsx";
import { trainerStrings } from "./strings.ts";
import { TrainerControls, TrainerSettings, TrainerStatus } from "./trainer_controls.tsx";
import { TrainerModel, type TrainingSession } from "./trainer_model.ts";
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
    <ContestLayout purpose={session ? undefined : t.purpose} settings={settings} running={false}>
      <Problems diagnostics={model.job.problems.value} />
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
  const running = model.job.running.value;
  return (
    <div class="panel stack">
      <h2>{model.session.value ? t.best : locks}</h2>
      <p class="muted">{running ? t.locksWhenPaused : locksHelp}</p>
      <views.Locks
        candidate={model.best.value}
        onToggle={running ? undefined : (part) => model.toggleLock(part)}
      />
    </div>
  );
}

function BestPlaying({ model, views }: { model: TrainerModel; views: TrainerViews }): VNode {
  const t = useStrings(trainerStrings);
  const planned = model.planned.value;
  const session = model.session.value ?? (planned.ok ? planned.value : null);
  if (!session || !model.store.ready.value) return <div class="board" />;
  const { training: { plan, survivors: [best] }, opponentNames, result } = session;
  const rivals = plan.opponents.map((text, index) => ({ name: opponentNames[index], text }));
  return (
    <DemoBattle
      views={views}
      conditions={plan.conditions}
      groupSize={plan.groupSize ?? 2}
      bot={{ name: model.session.value ? t.best : t.theStart, text: (result ?? best).text }}
      rivals={rivals.length > 0 ? rivals : [{ name: t.theStart, text: plan.start.text }]}
      isTraining={model.job.running.value}
    />
  );
}

function TrainerResult(
  { session, result: { text, exam }, views: { Changes } }: {
    session: TrainingSession;
    result: TrainingResult;
    views: TrainerViews;
  },
): VNode {
  const site = useSite();
  const t = useStrings(trainerStrings);
  const { openInWorkshop } = useStrings(contestPageStrings);
  const { conditions: { game }, start } = session.training.plan;
  const bot = { game, name: t.trainedName(session.name), text };
  return (
    <div class="panel stack">
      <h2 class="contest-headline">
        {exam
          ? `${percent(exam.before.value, site.lang)} → ${percent(exam.after.value, site.lang)}`
          : t.done}
      </h2>
      <p>{examWords(exam, site.lang).join(" ")}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => addToLibrary(bot).then(({ name }) => toast(t.saved(name)))}
        >
          {t.save}
        </button>
        <button type="button" class="button" onClick={() => openBot(site, bot)}>
          {openInWorkshop}
        </button>
      </div>
      <h3>{t.changes}</h3>
      {text === start.text
        ? <p class="muted">{t.unchanged}</p>
        : <Changes before={start.text} after={text} />}
    </div>
  );
}
