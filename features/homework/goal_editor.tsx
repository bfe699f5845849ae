// A battle's goal, edited in plain words, with its cells marked on the board.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEVEL_LIMITS } from "../../engine/levels/format.ts";
import type { Cell, Requirement } from "../../engine/levels/level.ts";
import { LIMITS } from "../../engine/limits.ts";
import { Arena } from "../../platform/arena/arena.ts";
import { ArenaBoard } from "../../platform/arena/arena_board.tsx";
import type { BoardView } from "../../platform/arena/board_view.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { PLUS, TRASH } from "../../platform/ui/icons.ts";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { singleClick } from "../../platform/ui/run_click.ts";
import { withGoal } from "../levels/goal_view.ts";
import { type MakerStrings, makerStrings } from "./maker_strings.ts";

/** What a game's goals are called, by measure. */
export interface GoalWords {
  /** Those that hold or do not, such as "Reach a flag". `avoid` is for cells to keep off. */
  facts: Record<string, string>;
  /** Those that are counted, such as "Your robots". */
  figures: Record<string, string>;
}

/** What each choice starts as, where that is more than its measure. */
const STARTS: Record<string, Requirement> = {
  reach: { measure: "reach", cells: [] },
  cover: { measure: "cover", least: 1, cells: [] },
  avoid: { measure: "cover", most: 0, always: true, cells: [] },
  enemies: { measure: "enemies", most: 0 },
};

function choiceOf({ measure, most, always }: Requirement): string {
  return measure === "cover" && most === 0 && always ? "avoid" : measure;
}

function allWords({ facts, figures }: GoalWords, t: MakerStrings): GoalWords {
  return { facts: { win: t.win, ...facts }, figures: { ...figures, ticks: t.ticksPlayed } };
}

export function lacksCells({ cells }: Requirement): boolean {
  return cells?.length === 0;
}

export function describeGoal(
  goal: readonly Requirement[],
  words: GoalWords,
  t: MakerStrings,
): string {
  const { facts, figures } = allWords(words, t);
  return goal.map((requirement) => {
    const { measure, least, most, always } = requirement;
    const bound = most === undefined ? `${t.least} ${least}` : `${t.most} ${most}`;
    const figure = `${figures[measure]}: ${bound}${always ? `, ${t.always.toLowerCase()}` : ""}`;
    return `${facts[choiceOf(requirement)] ?? figure}.`;
  }).join(" ");
}

interface StartBoard<Picture> {
  view: BoardView<Picture>;
  names: readonly string[];
  scenario: object;
}

interface GoalEditorProps<Picture> {
  goal: Requirement[];
  words: GoalWords;
  board: StartBoard<Picture>;
  onChange(goal: Requirement[]): void;
}

export function GoalEditor<Picture>(
  { goal, words, board, onChange }: GoalEditorProps<Picture>,
): VNode {
  const t = useStrings(makerStrings);
  const { facts, figures } = allWords(words, t);
  const startOf = (measure: string): Requirement =>
    STARTS[measure] ?? (measure in figures ? { measure, least: 1 } : { measure });
  return (
    <>
      {goal.map((requirement, index) => {
        const change = (next: Requirement): void => onChange(goal.with(index, next));
        const choice = choiceOf(requirement);
        return (
          <div key={index} class="level-maker-part">
            <div class="level-maker-line">
              <select
                aria-label={t.requirement(index + 1)}
                value={choice}
                onChange={(event) => change(startOf(event.currentTarget.value))}
              >
                {Object.entries({ ...facts, ...figures }).map(([value, name]) => (
                  <option key={value} value={value}>{value in figures ? `${name}…` : name}</option>
                ))}
              </select>
              {goal.length > 1 && (
                <IconButton
                  shape={TRASH}
                  label={t.removeRequirement(index + 1)}
                  onClick={singleClick(() => onChange(goal.toSpliced(index, 1)))}
                />
              )}
            </div>
            {choice in figures && <Bound requirement={requirement} onChange={change} />}
            {requirement.cells && (
              <CellPicker
                {...board}
                view={withGoal(board.view, goal)}
                cells={requirement.cells}
                onChange={(cells) => change({ ...requirement, cells })}
              />
            )}
          </div>
        );
      })}
      {goal.length < LEVEL_LIMITS.requirements && (
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={singleClick(() => onChange([...goal, startOf("own")]))}
          >
            <Icon shape={PLUS} />
            {t.addRequirement}
          </button>
        </div>
      )}
    </>
  );
}

interface BoundProps {
  requirement: Requirement;
  onChange(requirement: Requirement): void;
}

function Bound({ requirement, onChange }: BoundProps): VNode {
  const t = useStrings(makerStrings);
  const { least, most, ...rest } = requirement;
  const [bound, value] = most === undefined ? ["least", least ?? 1] : ["most", most];
  return (
    <div class="level-maker-bound">
      <select
        aria-label={t.bound}
        value={bound}
        onChange={(event) => onChange({ ...rest, [event.currentTarget.value]: value })}
      >
        <option value="least">{t.least}</option>
        <option value="most">{t.most}</option>
      </select>
      <NumberField
        label={t.howMany}
        value={value}
        min={0}
        max={LIMITS.ticks}
        onChange={(value) => onChange({ ...rest, [bound]: value })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={requirement.always ?? false}
          onChange={() => onChange({ ...requirement, always: !requirement.always || undefined })}
        />
        {t.always}
      </label>
    </div>
  );
}

interface CellPickerProps<Picture> extends StartBoard<Picture> {
  cells: Cell[];
  onChange(cells: Cell[]): void;
}

/** The first trial's start, on which a tap marks a cell or clears it. */
function CellPicker<Picture>(
  { view, names, scenario, cells, onChange }: CellPickerProps<Picture>,
): VNode {
  const t = useStrings(makerStrings);
  const [arena] = useState(() => new Arena());
  useEffect(() => () => arena.close(), []);
  useEffect(() => void arena.load(scenario), [JSON.stringify(scenario)]);
  function toggle({ x, y }: { x: number; y: number }): void {
    const others = cells.filter((cell) => cell[0] !== x || cell[1] !== y);
    onChange(others.length < cells.length ? others : [...cells, [x, y]]);
  }
  return (
    <>
      <p class="muted">{t.tapCells(cells.length)}</p>
      <ArenaBoard arena={arena} view={view as BoardView<unknown>} names={names} onPick={toggle} />
    </>
  );
}
