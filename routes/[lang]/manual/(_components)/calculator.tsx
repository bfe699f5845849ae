import type { VNode } from "preact";
import { textIn } from "../../../../content/examples/example.ts";
import { type CalculatorExample, scriptOf } from "../../../../content/examples/mk61/example.ts";
import { exampleOf, exerciseOf } from "../../../../content/manual/pieces.ts";
import { InputError } from "../../../../engine/diagnostic.ts";
import type { CalculatorLevel } from "../../../../engine/levels/level.ts";
import { recordScript } from "../../../../engine/mk61/recording/record.ts";
import {
  lineResults,
  type Script,
  trialScript,
} from "../../../../engine/mk61/recording/recording.ts";
import { PUBLISHED_LENGTH, ROUTINES } from "../../../../engine/mk61/sea_battle/programs.ts";
import { levelPageIn } from "../../../../features/levels/campaign/outline.ts";
import type { Prerendered } from "../../../../features/mk61/example/playground.tsx";
import { Keypad } from "../../../../features/mk61/keypad.tsx";
import { coloured, Mk61Listing } from "../../../../features/mk61/manual/listing.tsx";
import Mk61Example from "../../../../islands/mk61_example.tsx";
import Mk61Exercise from "../../../../islands/mk61_exercise.tsx";
import SeaBattleCopy from "../../../../islands/sea_battle_copy.tsx";
import SeaBattleSteps from "../../../../islands/sea_battle_steps.tsx";
import { useSite } from "../../../../platform/site_context.tsx";
import { WithCode } from "../../../../platform/ui/with_code.tsx";

export function CalculatorExampleFigure({ id }: { id: string }): VNode {
  const site = useSite();
  const example = exampleOf<CalculatorExample>(id);
  const script = scriptOf(example, site.lang);
  const { caption, hidesListing = false } = example;
  return (
    <figure class="example" data-example={id}>
      <Mk61Example site={site} id={id} example={{ script, ...prerender(script), hidesListing }} />
      <figcaption>
        <WithCode text={caption[site.lang]} />
      </figcaption>
    </figure>
  );
}

export function CalculatorExerciseFigure({ id }: { id: string }): VNode {
  const site = useSite();
  const page = levelPageIn(exerciseOf(id), site.lang);
  const level = page.level as CalculatorLevel;
  const prerendered = prerender(trialScript(level, 0, level.start));
  const data = { ...page, ...prerendered, answer: coloured(page.solution) };
  return <Mk61Exercise site={site} exercise={data} />;
}

/** An example's program at full length, for one that is too long for its box. */
export function WholeListing({ id }: { id: string }): VNode {
  const { listing = "" } = exampleOf<CalculatorExample>(id);
  return (
    <div class="example-listing">
      <Mk61Listing text={textIn(listing, useSite().lang)} />
    </div>
  );
}

/** Where the reader pastes the published Sea Battle. */
export function PublishedListing(): VNode {
  return <SeaBattleCopy site={useSite()} />;
}

/** One routine of the reader's copy of it. */
export function PublishedRoutine({ name }: { name: keyof typeof ROUTINES.published }): VNode {
  const first = ROUTINES.published[name];
  const next = Object.values(ROUTINES.published).find((step) => step > first) ?? PUBLISHED_LENGTH;
  return (
    <div class="sea-steps" data-routine={name}>
      <SeaBattleSteps site={useSite()} range={{ first, last: next - 1 }} />
    </div>
  );
}

/** The keys as a picture. */
export function KeyChart(): VNode {
  return (
    <div class="mk61-pocket mk61-key-chart">
      <Keypad />
    </div>
  );
}

function prerender(script: Script): Prerendered {
  const { recording, listingProblems, keyProblems } = recordScript(script);
  if (!recording) throw new InputError([...listingProblems, ...keyProblems]);
  const frames = [recording.frames[0], ...lineResults(recording)];
  return { summary: { ...recording, frames }, original: coloured(script.listing) };
}
