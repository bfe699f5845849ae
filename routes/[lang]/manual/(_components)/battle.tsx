import type { VNode } from "preact";
import { type BattleExample, botIn } from "../../../../content/examples/example.ts";
import { exampleOf, exerciseOf } from "../../../../content/manual/pieces.ts";
import type { BattleGameId } from "../../../../engine/descriptors.ts";
import { levelPageIn } from "../../../../features/levels/campaign/outline.ts";
import AutoWarExample from "../../../../islands/autowar_example.tsx";
import AutoWarExercise from "../../../../islands/autowar_exercise.tsx";
import SnakesExample from "../../../../islands/snakes_example.tsx";
import SnakesExercise from "../../../../islands/snakes_exercise.tsx";
import { useSite } from "../../../../platform/site_context.tsx";
import { WithCode } from "../../../../platform/ui/with_code.tsx";

/** Each game has islands of its own, so that a page loads only the game that it shows. */
const ISLANDS: Record<
  BattleGameId,
  { Example: typeof AutoWarExample; Exercise: typeof AutoWarExercise }
> = {
  autowar: { Example: AutoWarExample, Exercise: AutoWarExercise },
  snakes: { Example: SnakesExample, Exercise: SnakesExercise },
};

const DEFAULT_SPEED = 2;

export function BattleExampleFigure({ id }: { id: string }): VNode {
  const site = useSite();
  const example = exampleOf<BattleExample>(id);
  const { game, caption, options, speed = DEFAULT_SPEED, follow = 0, rounds = null } = example;
  const sides = example.sides.map((side) => botIn(side, site.lang));
  const Island = ISLANDS[game].Example;
  return (
    <figure class="example" data-example={id}>
      <Island site={site} id={id} example={{ sides, options, speed, follow, rounds }} />
      <figcaption>
        <WithCode text={caption[site.lang]} />
      </figcaption>
    </figure>
  );
}

export function BattleExerciseFigure({ id }: { id: string }): VNode {
  const site = useSite();
  const page = levelPageIn(exerciseOf(id), site.lang);
  const Island = ISLANDS[page.level.game as BattleGameId].Exercise;
  return <Island site={site} page={page} />;
}
