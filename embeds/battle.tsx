import type { VNode } from "preact";
import { useSite } from "../components/site.tsx";
import { WithCode } from "../components/ui/with_code.tsx";
import { type BattleExample, sideIn } from "../content/examples/example.ts";
import type { BattleExercise } from "../content/exercises/exercise.ts";
import { exampleOf, exerciseOf } from "../content/manual/pieces.ts";
import AutoWarExample from "../islands/autowar_example.tsx";
import AutoWarExercise from "../islands/autowar_exercise.tsx";
import SnakesExample from "../islands/snakes_example.tsx";
import SnakesExercise from "../islands/snakes_exercise.tsx";
import { exerciseTextIn } from "./exercise_text.ts";

const DEFAULT_SPEED = 2;

export function Example({ id }: { id: string }): VNode {
  const site = useSite();
  const example = exampleOf<BattleExample>(id);
  const { game, caption, options, speed = DEFAULT_SPEED, follow = 0, rounds = null } = example;
  const sides = example.sides.map((side) => sideIn(side, site.lang));
  const Island = game === "autowar" ? AutoWarExample : SnakesExample;
  return (
    <figure class="example" data-example={id}>
      <Island site={site} id={id} example={{ sides, options, speed, follow, rounds }} />
      <figcaption>
        <WithCode text={caption[site.lang]} />
      </figcaption>
    </figure>
  );
}

export function Exercise({ id }: { id: string }): VNode {
  const site = useSite();
  const exercise = exerciseOf<BattleExercise>(id);
  const { game, options, trials, needed = trials.length, cap = null } = exercise;
  const Island = game === "autowar" ? AutoWarExercise : SnakesExercise;
  const data = {
    ...exerciseTextIn(id, exercise, site.lang),
    opponents: exercise.opponents.map((side) => sideIn(side, site.lang)),
    trials: trials.map((trial) => ({ ...options, ...trial })),
    needed,
    cap,
    speed: exercise.speed ?? DEFAULT_SPEED,
  };
  return <Island site={site} exercise={data} />;
}
