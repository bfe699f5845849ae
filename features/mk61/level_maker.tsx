// "Make a level" for the calculator: trials made of lines of keys, each with the X that is wanted.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { LEVEL_LIMITS } from "../../engine/levels/format.ts";
import { LATEST_RULES } from "../../engine/mk61/descriptor.ts";
import {
  keysOfLines,
  lineResults,
  type ScriptLine,
} from "../../engine/mk61/recording/recording.ts";
import { parseValue, shortText } from "../../engine/mk61/value_text.ts";
import type { Bilingual } from "../../platform/language.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { PLAY, PLUS, TRASH } from "../../platform/ui/icons.ts";
import { singleClick } from "../../platform/ui/run_click.ts";
import { toast } from "../../platform/ui/toast.ts";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { formStore } from "../homework/level_form.ts";
import { MakerDialog } from "../homework/maker_dialog.tsx";
import { askEngine } from "./ask_engine.ts";
import { mk61LevelWords } from "./level/words.ts";
import type { CalculatorWorkspace } from "./workspace.ts";

const en = {
  trials: "Trials",
  about:
    "A trial switches the calculator on, loads the pupil's program and presses your keys, such as `3 В↑ 4 В/О С/П`. Then it checks the number in X. Make several trials, so that a program cannot pass by always giving the same answer.",
  trial: (trial: number) => `Trial ${trial}`,
  keys: "Keys",
  wanted: "X must be",
  addLine: "More keys",
  removeLine: "Remove these keys",
  removed: "The keys are removed.",
  undo: "Undo",
  addTrial: "Add a trial",
  fill: "Fill in X from my program",
  notFilled:
    "Some could not be filled in. Check the keys, and that your program stops without an error.",
  noKeys: (trial: number) => `Trial ${trial} has a line with no keys.`,
  noValue: (trial: number) =>
    `Say what X must be in trial ${trial}, or fill it in from your program.`,
  notANumber: (trial: number, found: string) =>
    `In trial ${trial}, “${found}” is not a number that the calculator can hold.`,
  task: (keys: string, x: string) => `For example, after \`${keys}\` there must be ${x} in X.`,
};

const ru: typeof en = {
  trials: "Испытания",
  about:
    "Испытание включает калькулятор, загружает программу ученика и нажимает ваши клавиши, например `3 В↑ 4 В/О С/П`. Потом проверяется число в X. Сделайте несколько испытаний, чтобы не прошла программа, которая всегда даёт один и тот же ответ.",
  trial: (trial) => `Испытание ${trial}`,
  keys: "Клавиши",
  wanted: "Нужно в X",
  addLine: "Ещё клавиши",
  removeLine: "Убрать эти клавиши",
  removed: "Клавиши убраны.",
  undo: "Отменить",
  addTrial: "Добавить испытание",
  fill: "Заполнить X по моей программе",
  notFilled:
    "Заполнить удалось не всё. Проверьте клавиши и убедитесь, что программа останавливается без ошибки.",
  noKeys: (trial) => `В испытании ${trial} есть строка без клавиш.`,
  noValue: (trial) => `Укажите X в испытании ${trial} или заполните его по своей программе.`,
  notANumber: (trial, found) =>
    `В испытании ${trial} указано «${found}», а такого числа в калькуляторе не бывает.`,
  task: (keys, x) => `Например, после \`${keys}\` в X должно быть ${x}.`,
};

const strings: Bilingual<typeof en> = { en, ru };

const lineSchema = v.object({ keys: v.string(), x: v.string() });
type Line = v.InferOutput<typeof lineSchema>;

const RUN = "В/О С/П";
/** Keys that a phone's keyboard makes hard to type. */
const OFFERED_KEYS = ["В↑", "/-/", RUN];
const NEW_LINE: Line = { keys: "", x: "" };

export function LevelMaker({ source }: { source: CalculatorWorkspace }): VNode {
  const t = useStrings(strings);
  const store = formStore("mk61", v.object({ trials: v.array(v.array(lineSchema)) }), {
    trials: [[NEW_LINE]],
  });
  const { trials } = store.stored.value.own;
  const setTrials = (trials: Line[][]): void => store.editOwn({ trials });
  const listing = source.draft.text.value;
  const scripts = trials.map((lines) => lines.map(scriptLineOf));
  const example = scripts[0]?.find(({ X }) => X !== undefined);
  const [active, setActive] = useState("0 0");

  async function fill(): Promise<void> {
    const filled = await Promise.all(trials.map((lines) => withResults(listing, lines)));
    if (store.stored.peek().own.trials !== trials) return;
    setTrials(filled);
    if (filled.flat().some(({ x }) => !x.trim())) toast(t.notFilled);
  }

  function remove(trial: number, line: number): void {
    setTrials(trials.with(trial, trials[trial].toSpliced(line, 1)).filter(({ length }) => length));
    if (!trials[trial][line].keys.trim()) return;
    toast(t.removed, { action: { label: t.undo, run: () => setTrials(trials) } });
  }

  function add(trial: number): void {
    setTrials(trials.toSpliced(trial, 1, [...trials[trial] ?? [], NEW_LINE]));
    setActive(`${trial} ${trials[trial]?.length ?? 0}`);
  }

  return (
    <MakerDialog
      store={store}
      rules={{ game: "mk61", rules: LATEST_RULES, trials: scripts }}
      unfinished={trials.map((lines, trial) => whatIsMissing(lines, trial + 1, t)).find(Boolean)}
      task={example ? t.task(example.keys, example.X!) : ""}
      own={listing}
      words={useStrings(mk61LevelWords)}
    >
      <h3>{t.trials}</h3>
      <p class="muted">
        <WithCode text={t.about} />
      </p>
      {trials.map((lines, trial) => (
        <fieldset key={trial} class="level-maker-part" aria-label={t.trial(trial + 1)}>
          <div class="level-maker-line">
            <strong>{t.trial(trial + 1)}</strong>
            <button
              type="button"
              class="button quiet"
              onClick={singleClick(() =>
                add(trial)
              )}
            >
              <Icon shape={PLUS} />
              {t.addLine}
            </button>
          </div>
          {lines.map((line, index) => (
            <LineFields
              key={index}
              line={line}
              isActive={active === `${trial} ${index}`}
              onFocus={() => setActive(`${trial} ${index}`)}
              onChange={(next) =>
                setTrials(trials.with(trial, lines.with(index, next)))}
              onRemove={trials.flat().length > 1 ? () => remove(trial, index) : undefined}
            />
          ))}
        </fieldset>
      ))}
      <div class="homework-buttons">
        <button
          type="button"
          class="button"
          disabled={trials.length >= LEVEL_LIMITS.trials}
          onClick={singleClick(() => add(trials.length))}
        >
          <Icon shape={PLUS} />
          {t.addTrial}
        </button>
        <button
          type="button"
          class="button"
          disabled={!trials.flat().some(({ keys, x }) => keys.trim() && !x.trim())}
          onClick={() => fill().catch(() => toast(t.notFilled))}
        >
          <Icon shape={PLAY} />
          {t.fill}
        </button>
      </div>
    </MakerDialog>
  );
}

interface LineFieldsProps {
  line: Line;
  isActive: boolean;
  onFocus(): void;
  onChange(line: Line): void;
  onRemove?(): void;
}

function LineFields({ line, isActive, onFocus, onChange, onRemove }: LineFieldsProps): VNode {
  const t = useStrings(strings);
  const field = (name: keyof Line, label: string, maxLength: number): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        class="homework-code"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        maxLength={maxLength}
        value={line[name]}
        onFocus={onFocus}
        onInput={(event) => onChange({ ...line, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <div class="level-maker-keys">
        {field("keys", t.keys, LEVEL_LIMITS.prose)}
        {field("x", t.wanted, LEVEL_LIMITS.title)}
      </div>
      {isActive && (
        <div class="level-maker-line">
          <div class="row" translate={false}>
            {OFFERED_KEYS.map((keys) => (
              <button
                key={keys}
                type="button"
                class="button"
                // The field keeps the focus, and a phone its keyboard.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() =>
                  onChange({ ...line, keys: `${line.keys.trim()} ${keys} `.trimStart() })}
              >
                {keys}
              </button>
            ))}
          </div>
          {onRemove && (
            <IconButton shape={TRASH} label={t.removeLine} onClick={singleClick(onRemove)} />
          )}
        </div>
      )}
    </>
  );
}

/** A value with leading zeros or hexadecimal digits, which only a program can make. */
const UNUSUAL_VALUE = /^-?(?=0\d|.*[A-F])[\dA-F.]+(e-?\d+)?$/;

/** As grading spells it, so that `0,50` is `0.5`. Null for what is not a number. */
function wantedValue(typed: string): string | null {
  const value = /^-?0\d{7}/.test(typed) ? null : parseValue(typed);
  return value ? shortText(value) : UNUSUAL_VALUE.test(typed) ? typed : null;
}

function scriptLineOf({ keys, x }: Line): ScriptLine {
  return { keys: keys.trim(), ...x.trim() && { X: wantedValue(x.trim()) ?? x } };
}

function whatIsMissing(lines: Line[], trial: number, t: typeof en): string | undefined {
  if (lines.some(({ keys }) => !keys.trim())) return t.noKeys(trial);
  const values = lines.map(({ x }) => x.trim()).filter(Boolean);
  if (values.length === 0) return t.noValue(trial);
  const wrong = values.find((value) => wantedValue(value) === null);
  return wrong && t.notANumber(trial, wrong);
}

/** The lines, with what the listing leaves in X wherever nothing is typed. */
async function withResults(listing: string, lines: Line[]): Promise<Line[]> {
  const played = lines.filter(({ keys }) => keys.trim());
  const { recording } = await askEngine((api) =>
    api.recordScript({ listing, keys: keysOfLines(played) })
  );
  const results = recording ? lineResults(recording) : [];
  return lines.map((line) => {
    const result = results[played.indexOf(line)];
    const isGood = result && !result.running && !result.error;
    return isGood && !line.x.trim() ? { ...line, x: result.values.X! } : line;
  });
}
