// "Make a level" for a battle game: the workshop's battle on several seeds, with a goal.
import type { VNode } from "preact";
import * as v from "valibot";
import type { GameTypes } from "../../engine/contest/game.ts";
import { LEVEL_LIMITS } from "../../engine/levels/format.ts";
import { MAX_SEED } from "../../engine/random.ts";
import type { BoardView } from "../../platform/arena/board_view.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import type { LevelWords } from "../levels/words.ts";
import type { Workshop } from "../workshop/workshop.ts";
import { describeGoal, GoalEditor, type GoalWords, lacksCells } from "./goal_editor.tsx";
import { formStore } from "./level_form.ts";
import { MakerDialog } from "./maker_dialog.tsx";
import { makerStrings } from "./maker_strings.ts";

const fieldsSchema = v.object({
  /** Null until it is edited, so that it suits whichever battle is open. */
  goal: v.nullable(v.array(v.object({
    measure: v.string(),
    least: v.optional(v.number()),
    most: v.optional(v.number()),
    cells: v.optional(v.array(v.tuple([v.number(), v.number()]))),
    always: v.optional(v.boolean()),
  }))),
  when: v.picklist(["end", "ever"]),
  trials: v.number(),
  /** Null for all of them. */
  needed: v.nullable(v.number()),
});

const BLANK: v.InferOutput<typeof fieldsSchema> = {
  goal: null,
  when: "end",
  trials: 5,
  needed: null,
};

interface BattleMakerProps<T extends GameTypes> {
  workshop: Workshop<T>;
  view: BoardView<T["picture"]>;
  words: LevelWords;
  goalWords: GoalWords;
}

export function BattleMaker<T extends GameTypes>(props: BattleMakerProps<T>): VNode | null {
  const { workshop, view, words, goalWords } = props;
  const t = useStrings(makerStrings);
  const { id: game, syntax } = workshop.game;
  const store = formStore(game, fieldsSchema, BLANK);
  if (!workshop.ready.value) return null;

  const { when, trials, ...own } = store.stored.value.own;
  const { seed, ...options } = workshop.options.value;
  const { ticks } = workshop.options.value;
  const names = workshop.names.value;
  const opponents = workshop.setup.value.opponents.map(({ text }, index) => ({
    name: names[index + 1].slice(0, LEVEL_LIMITS.title),
    // Comments would make the link too long for a chat or a QR code.
    text: syntax.strip(text),
  }));
  const goal = own.goal ??
    [opponents.length > 0 ? { measure: "win" } : { measure: "own", least: 2 }];
  const needed = Math.min(own.needed ?? trials, trials);
  const rules = {
    game,
    opponents,
    options,
    trials: Array.from(
      { length: trials },
      (_, trial) => ({ seed: (seed + trial) % (MAX_SEED + 1) }),
    ),
    goal,
    when,
    needed: needed < trials ? needed : undefined,
  };
  const task = [
    describeGoal(goal, goalWords, t),
    (when === "end" ? t.taskAtEnd : t.taskEver)(words.time(ticks)),
  ].join(" ");

  return (
    <MakerDialog
      store={store}
      rules={rules}
      unfinished={goal.some(lacksCells) ? t.markCells : undefined}
      task={task}
      own={workshop.draft.text.value}
      words={words}
    >
      <h3>{t.goal}</h3>
      <GoalEditor
        goal={goal}
        words={goalWords}
        board={{ view, names, scenario: workshop.scenario() }}
        onChange={(goal) => store.editOwn({ goal })}
      />
      <Segmented
        label={t.when}
        options={[{ value: "end", label: t.atEnd }, { value: "ever", label: t.ever }]}
        value={when}
        onChange={(when) => store.editOwn({ when })}
      />
      <h3>{t.trials}</h3>
      <p class="muted">
        {opponents.length > 0 ? t.against(names.slice(1).join(", ")) : t.alone}{" "}
        {workshop.hasDrawnStart ? t.drawnStart : t.seededStart}
      </p>
      <div class="level-maker-numbers">
        <NumberField
          label={t.trialCount}
          value={trials}
          min={1}
          max={LEVEL_LIMITS.trials}
          onChange={(trials) => store.editOwn({ trials })}
        />
        <NumberField
          label={t.needed}
          value={needed}
          min={1}
          max={trials}
          onChange={(needed) => store.editOwn({ needed: needed < trials ? needed : null })}
        />
        <NumberField
          label={t.tickLimit}
          value={ticks}
          min={1}
          max={LEVEL_LIMITS.ticks}
          onChange={(ticks) => workshop.configure({ ...workshop.options.peek(), ticks }, "replay")}
        />
      </div>
    </MakerDialog>
  );
}
