import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Finding, Review } from "../../../engine/contest/coach/types.ts";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { SEARCH } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import { attendToPanel } from "../see_why.tsx";
import type { Options } from "../setup.ts";
import type { Workshop } from "../workshop.ts";
import { allClear, coachStrings } from "./strings.ts";
import { type CoachViews, FINDINGS_SHOWN } from "./views.ts";

export interface CoachProps<T extends GameTypes> {
  workshop: Workshop<T>;
  views: CoachViews;
  /** Opens the game's debugger on a finding, once the board is at its example. */
  inspect(finding: Finding): void;
}

/** The one or two things that cost the visitor's bot most. It works only while it is mounted. */
export function Coach<T extends GameTypes>(props: CoachProps<T>): VNode {
  const t = useStrings(coachStrings);
  const { arena, game } = props.workshop;
  const scenario = arena.scenario.value;
  const isLocked = scenario && game.passwords?.hides(scenario.programs[0]);
  return (
    <section class="coach stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      {isLocked && <p class="muted">{t.locked}</p>}
      {scenario && !isLocked && <Findings {...props} scenario={scenario} />}
    </section>
  );
}

function Findings<T extends GameTypes>(
  { workshop, views, inspect, scenario }: CoachProps<T> & { scenario: T["scenario"] },
): VNode {
  const t = useStrings(coachStrings);
  const site = useSite();
  const [review, watchLonger] = useReview(workshop, scenario);
  if (!review) return <p class="muted">{t.watching}</p>;
  const unseen = review.cutShort > 0 && (
    <div class="row">
      <p class="muted">{t.cutShort}</p>
      {watchLonger && (
        <button type="button" class="button" onClick={watchLonger}>{t.watchLonger}</button>
      )}
    </div>
  );
  if (review.findings.length === 0) {
    return (
      <>
        <p>{allClear(review, site.lang)}</p>
        {unseen}
      </>
    );
  }

  async function show(finding: Finding): Promise<void> {
    const { seed, moment } = finding.example;
    workshop.configure({ seed } as Partial<Options<T>>, "pause");
    await workshop.open(moment, false);
    inspect(finding);
    toast(t.shown);
    attendToPanel(workshop);
  }

  const about = { text: scenario.programs[0], rounds: review.rounds, lang: site.lang };
  return (
    <>
      <ol class="coach-findings">
        {review.findings.slice(0, FINDINGS_SHOWN).map((finding) => (
          <li key={finding.kind}>
            <p>
              <WithCode text={views.describe(finding, about)} />
            </p>
            <div class="row">
              <button type="button" class="button" onClick={() => show(finding)}>
                <Icon shape={SEARCH} />
                {t.showMe}
              </button>
              <a href={pageUrl(site, views.lesson(finding))}>{t.lesson}</a>
            </div>
          </li>
        ))}
      </ol>
      {unseen}
    </>
  );
}

/** How many times longer the coach watches when it is asked to. */
const MORE_PATIENCE = 30;

/** Each workshop's latest review, which outlasts a visit to another tab. */
const latest = new WeakMap<object, { subject: string; patience: number; review: Review }>();

/**
 * The review, which is undefined while it is being made, and a way to ask for a longer one if it is
 * not that already. The seed, comments and layout do not affect it.
 */
function useReview<T extends GameTypes>(
  workshop: Workshop<T>,
  scenario: T["scenario"],
): [Review | undefined, (() => void) | undefined] {
  const { arena, game } = workshop;
  const [known, setKnown] = useState(latest.get(workshop));
  const [askedAbout, setAskedAbout] = useState<string>();
  const subject = useMemo(
    () =>
      JSON.stringify({ ...scenario, seed: 0, programs: scenario.programs.map(game.syntax.strip) }),
    [scenario],
  );
  const patience = askedAbout === subject ? MORE_PATIENCE : 1;
  const isKnown = known?.subject === subject && known.patience >= patience;

  useEffect(() => {
    if (isKnown) return;
    let isMounted = true;
    const wanted = (): boolean => isMounted && arena.scenario.peek() === scenario;
    // If the engine fails, the board says so.
    const asked = arena.connection.run<Review>((session) => session.review(patience), { wanted });
    asked.catch(() => undefined).then((review) => {
      if (!review || !wanted()) return;
      latest.set(workshop, { subject, patience, review });
      setKnown(latest.get(workshop));
    });
    return () => void (isMounted = false);
  }, [scenario, patience]);

  if (!isKnown) return [undefined, undefined];
  return [known.review, known.patience === 1 ? () => setAskedAbout(subject) : undefined];
}
