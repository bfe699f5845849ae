import type { VNode } from "preact";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { FLAG, PAUSE, PLAY, RESTART, STOP } from "../../../platform/ui/icons.ts";
import { announce, toast } from "../../../platform/ui/toast.ts";
import { contestStrings, examWords } from "../report_strings.ts";
import { Progress } from "../run_controls.tsx";
import { trainerStrings } from "./strings.ts";
import type { Session, TrainerModel } from "./trainer_model.ts";

/** How far a training has got. */
export function TrainerStatus(
  { model, session }: { model: TrainerModel; session: Session },
): VNode {
  const t = useStrings(trainerStrings);
  const words = useStrings(contestStrings);
  const { history, plan } = session.training;
  const phase = model.phase.value;
  const generation = words.generation(history.length, plan.generations);
  const titles = {
    setup: "",
    evolving: generation,
    paused: t.paused,
    finishing: words.pruning,
    done: t.done,
  };
  return (
    <>
      <h2>{titles[phase]}</h2>
      {phase !== "done" && (
        <Progress done={model.finishing.value ?? history.length / plan.generations} />
      )}
      <p class="muted">
        {phase !== "evolving" && `${generation}. `}
        {plan.opponents.length > 0 ? t.against(session.opponentNames.join(", ")) : t.againstItself}
      </p>
    </>
  );
}

/** The first button stays through every phase, so that the keyboard's focus does too. */
export function TrainerControls({ model }: { model: TrainerModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(trainerStrings);
  const phase = model.phase.value;
  const running = model.activity.running.value;
  const labels = {
    setup: t.start,
    evolving: t.pause,
    paused: t.resume,
    finishing: t.skip,
    done: t.trainOn,
  };

  function announceResult(): void {
    const result = model.session.peek()?.result;
    if (result) announce(`${t.done}. ${examWords(result.exam, lang).join(" ")}`);
  }

  return (
    <>
      <button
        type="button"
        class={running || phase === "done" ? "button" : "button primary"}
        disabled={phase === "setup" && !(model.bench.ready.value && model.planned.value.ok)}
        onClick={() => running ? model.activity.stop() : model.train().then(announceResult)}
      >
        <Icon shape={phase === "finishing" ? STOP : running ? PAUSE : PLAY} />
        {labels[phase]}
      </button>
      {phase === "paused" && (
        <button
          type="button"
          class="button"
          onClick={() => model.finish().then(announceResult)}
        >
          <Icon shape={FLAG} />
          {t.finish}
        </button>
      )}
      {phase !== "setup" && !running && (
        <button
          type="button"
          class="button quiet"
          onClick={() => toast(t.discarded, { action: { label: t.undo, run: model.discard() } })}
        >
          <Icon shape={RESTART} />
          {t.startOver}
        </button>
      )}
    </>
  );
}
