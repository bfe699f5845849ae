import type { VNode } from "preact";
import { examWords, percent } from "../../../content/strings/contest.ts";
import { contestPageStrings } from "../../../content/strings/contest_pages.ts";
import { trainerStrings } from "../../../content/strings/trainer.ts";
import type { Graduate } from "../../../engine/contest/trainer/graduate.ts";
import { openBot } from "../../../services/contest/hand_over.ts";
import type { Session } from "../../../services/contest/trainer_model.ts";
import { addToLibrary } from "../../../services/library/library.ts";
import { toast } from "../../../services/toast.ts";
import { useSite, useStrings } from "../../site.tsx";
import { GAME_VIEWS } from "./game_views.ts";

export function TrainerResult(
  { session, result: { text, exam } }: { session: Session; result: Graduate },
): VNode {
  const site = useSite();
  const t = useStrings(trainerStrings);
  const { mend } = useStrings(contestPageStrings);
  const { conditions: { game }, start } = session.training.plan;
  const { Changes } = GAME_VIEWS[game];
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
