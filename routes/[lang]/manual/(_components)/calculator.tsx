import type { VNode } from "preact";
import { textIn } from "../../../../content/examples/example.ts";
import { type CalculatorExample, scriptOf } from "../../../../content/examples/mk61/example.ts";
import type { CalculatorExercise } from "../../../../content/exercises/mk61/exercise.ts";
import { exampleOf, exerciseOf } from "../../../../content/manual/pieces.ts";
import { InputError } from "../../../../engine/diagnostic.ts";
import { recordScript } from "../../../../engine/mk61/recording/record.ts";
import {
  keysOfLines,
  lineResults,
  type Script,
} from "../../../../engine/mk61/recording/recording.ts";
import { exerciseTextIn } from "../../../../features/levels/exercise_text.ts";
import type { Prerendered } from "../../../../features/mk61/example/playground.tsx";
import { Keypad } from "../../../../features/mk61/keypad.tsx";
import { coloured, Mk61Listing } from "../../../../features/mk61/manual/listing.tsx";
import Mk61Example from "../../../../islands/mk61_example.tsx";
import Mk61Exercise from "../../../../islands/mk61_exercise.tsx";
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
  const exercise = exerciseOf<CalculatorExercise>(id);
  const text = exerciseTextIn(id, exercise, site.lang);
  const { goal } = exercise;
  const prerendered = prerender({ listing: text.start, keys: keysOfLines(goal.trials[0]) });
  const data = { ...text, ...prerendered, goal, answer: coloured(text.solution) };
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
