import type { VNode } from "preact";
import type { Graduate } from "../../../engine/contest/trainer/graduate.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { addToLibrary } from "../../library/library.ts";
import { openBot } from "../hand_over.ts";
import { examWords, percent } from "../report_strings.ts";
import { contestPageStrings } from "../strings.ts";
import { trainerStrings } from "./strings.ts";
import type { Session } from "./trainer_model.ts";
import type { TrainerViews } from "./trainer_views.ts";

export function TrainerResult(
  { session, result: { text, exam }, views: { Changes } }: {
    session: Session;
    result: Graduate;
    views: TrainerViews;
  },
): VNode {
  const site = useSite();
  const t = useStrings(trainerStrings);
  const { mend } = useStrings(contestPageStrings);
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
        <button type="button" class="button" onClick={() => openBot(site, bot)}>{mend}</button>
      </div>
      <h3>{t.changes}</h3>
      {text === start.text
        ? <p class="muted">{t.unchanged}</p>
        : <Changes before={start.text} after={text} />}
    </div>
  );
}
