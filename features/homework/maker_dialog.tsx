// "Make a level": the fields that every game has, the check of the teacher's own program and of the
// starting text, and sharing.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { behaviourOf } from "../../engine/contest/entrant.ts";
import { LEVEL_LIMITS, levelChecksum, readLevel } from "../../engine/levels/format.ts";
import type { Mark } from "../../engine/levels/gradebook.ts";
import { isBattleLevel, type Level, starsOf } from "../../engine/levels/level.ts";
import { LIMITS } from "../../engine/limits.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { useGame } from "../../platform/game_views.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, COPY, LEFT, PLUS, SHARE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { singleClick, startClick } from "../../platform/ui/run_click.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import type { LevelWords } from "../levels/words.ts";
import type { FormStore, LevelForm } from "./level_form.ts";
import { markingUrl } from "./links.ts";
import { goToStep, MAKE_A_LEVEL, makerStep } from "./make_level.tsx";
import { makerStrings } from "./maker_strings.ts";
import { useMarks, useReport } from "./marks.ts";
import { Reason } from "./problem.tsx";
import { ShareLevel } from "./share_level.tsx";

type Fields<L> = L extends Level ? Omit<L, "title" | "task" | "hints" | "start"> : never;

interface MakerDialogProps<Own> {
  store: FormStore<Own>;
  /** The game, the trials and the goal. */
  rules: Fields<Level>;
  /** What the game's own fields still need. */
  unfinished?: string;
  /** The goal in words, which serves as the task until one is typed. */
  task: string;
  /** The teacher's open program. */
  own: string;
  words: LevelWords;
  /** The game's own fields. */
  children: ComponentChildren;
}

export function MakerDialog<Own>(props: MakerDialogProps<Own>): VNode {
  const { store, unfinished, own, words } = props;
  const t = useStrings(makerStrings);
  const site = useSite();
  const title = useStrings(MAKE_A_LEVEL);
  const form = store.stored.value;
  const task = props.task.slice(0, LEVEL_LIMITS.prose);
  const draft = levelOf(form, props.rules, { title: t.untitled, task });
  const read = readLevel(draft);
  const level = read.ok && !unfinished ? read.value : null;
  const { marks, problems } = useMarks(level, [own, form.start]);
  const [ownMark, startMark] = [marks.get(own), marks.get(form.start)];
  const report = useReport(draft, words);

  const [allowed, setAllowed] = useState("");
  const giveaway = startMark?.passed
    ? (startMark.size === 0 ? t.emptyPasses : t.startPasses)
    : ownMark?.passed && isOpponent(draft, own)
    ? t.opponentIsOwn
    : null;
  const isAllowed = level !== null && allowed === levelChecksum(level);
  const isChecked = level !== null && !problems && ownMark && startMark;
  const canShare = isChecked && (!giveaway || isAllowed);
  const close = (): void => goToStep(null);

  if (makerStep.value === "share" && canShare) {
    return (
      <Dialog key="share" title={level.title} onClose={close}>
        {!ownMark.passed && <Notice tone="warning">{t.unproven}</Notice>}
        <ShareLevel level={level}>
          <a class="button" href={markingUrl(site, level)}>
            <Icon shape={CHECK} />
            {t.markAnswers}
          </a>
        </ShareLevel>
        <button type="button" class="button quiet" onClick={singleClick(() => goToStep("form"))}>
          <Icon shape={LEFT} />
          {t.change}
        </button>
      </Dialog>
    );
  }

  const refusal = read.ok ? problems : read.diagnostics;
  const verdict = (mark: Mark | undefined): string =>
    !mark ? t.checking : mark.passed ? t.passes : t.fails;
  return (
    <Dialog key="form" title={title} onClose={close}>
      <div class="stack level-maker" data-run-fields onInput={() => goToStep("form")}>
        <Texts store={store} task={task} />
        {props.children}
        <StartingText store={store} own={own} game={draft.game} />
        <Limits store={store} words={words} own={ownMark} />
        {level && ownMark && (
          <Notice tone={ownMark.passed ? "good" : "warning"}>
            {ownMark.passed
              ? t.ownPasses(
                words.size(ownMark.size!),
                words.time(ownMark.time!),
                ownMark.stars,
                starsOf(level).length,
              )
              : `${t.ownFails} ${report.reason(ownMark)}`}
          </Notice>
        )}
        <Restart store={store} />
        <div class="level-maker-foot">
          {giveaway && (
            <Notice tone="danger">
              <p>{giveaway}</p>
              <label class="check">
                <input
                  type="checkbox"
                  checked={isAllowed}
                  onChange={() => setAllowed(isAllowed ? "" : levelChecksum(level!))}
                />
                {t.shareAnyway}
              </label>
            </Notice>
          )}
          <p role="status">
            {unfinished || (refusal
              ? (
                <span class="field-error">
                  <Reason diagnostics={refusal} />
                </span>
              )
              : (
                <>
                  <span data-tone={ownMark && (ownMark.passed ? "good" : "warning")}>
                    {t.ownProgram}: <strong>{verdict(ownMark)}</strong>
                  </span>
                  <span data-tone={startMark && (startMark.passed ? "danger" : "good")}>
                    {t.startingText}: <strong>{verdict(startMark)}</strong>
                  </span>
                </>
              ))}
          </p>
          <button
            type="button"
            class="button primary"
            disabled={!canShare}
            onClick={startClick(() => goToStep("share"))}
          >
            <Icon shape={SHARE} />
            {t.handOut}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function levelOf(
  form: LevelForm<unknown>,
  rules: Fields<Level>,
  otherwise: Pick<Level, "title" | "task">,
): Level {
  return {
    ...rules,
    title: form.title.trim() || otherwise.title,
    task: form.task.trim() || otherwise.task,
    hints: [form.hint.trim()].filter(Boolean),
    start: form.start,
    cap: form.cap ?? undefined,
    small: form.small ?? undefined,
    quick: form.quick ?? undefined,
  };
}

/** A level carries its opponents' texts, which any pupil can read. */
function isOpponent(level: Level, text: string): boolean {
  const behaviour = behaviourOf(text, SYNTAXES[level.game]);
  return isBattleLevel(level) &&
    level.opponents.some((opponent) =>
      behaviourOf(opponent.text, SYNTAXES[level.game]) === behaviour
    );
}

interface FieldsProps<Own> {
  store: FormStore<Own>;
}

function Texts<Own>({ store: { stored, edit }, task }: FieldsProps<Own> & { task: string }): VNode {
  const t = useStrings(makerStrings);
  const form = stored.value;
  return (
    <>
      <label class="field">
        <span>{t.title}</span>
        <input
          maxLength={LEVEL_LIMITS.title}
          placeholder={t.untitled}
          value={form.title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span>{t.task}</span>
        <textarea
          rows={2}
          maxLength={LEVEL_LIMITS.prose}
          placeholder={task}
          value={form.task}
          onInput={(event) => edit({ task: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span>{t.hint}</span>
        <input
          maxLength={LEVEL_LIMITS.prose}
          value={form.hint}
          onInput={(event) => edit({ hint: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

function StartingText<Own>(
  { store: { stored, edit }, own, game }: FieldsProps<Own> & { own: string; game: Level["game"] },
): VNode {
  const t = useStrings(makerStrings);
  const { start } = stored.value;
  const isHidden = useGame(game).passwords?.hides(own) ?? false;
  function copyOwn(): void {
    edit({ start: own });
    if (start.trim()) {
      toast(t.startReplaced, { action: { label: t.undo, run: () => edit({ start }) } });
    }
  }
  return (
    <>
      <h3>{t.startingText}</h3>
      <label class="field">
        <span>{t.aboutStart}</span>
        <textarea
          class="homework-code"
          rows={Math.min(8, Math.max(2, start.split("\n").length))}
          wrap="off"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={start}
          onInput={(event) => edit({ start: event.currentTarget.value })}
        />
      </label>
      <div class="row">
        <button type="button" class="button" disabled={isHidden || start === own} onClick={copyOwn}>
          <Icon shape={COPY} />
          {t.copyOwn}
        </button>
      </div>
    </>
  );
}

/** What a limit starts at, unless the teacher's own program gives a figure. */
const USUAL_LIMITS = { cap: 20, small: 10, quick: 100 };

function Limits<Own>(
  { store: { stored, edit }, words, own }: FieldsProps<Own> & { words: LevelWords; own?: Mark },
): VNode {
  const t = useStrings(makerStrings);
  const figures = { cap: own?.size, small: own?.size, quick: own?.time };
  return (
    <>
      <h3>{t.limits}</h3>
      {(["cap", "small", "quick"] as const).map((name) => {
        const value = stored.value[name];
        const toggled = value === null ? figures[name] ?? USUAL_LIMITS[name] : null;
        return (
          <div key={name} class="level-maker-limit">
            <label class="check">
              <input
                type="checkbox"
                checked={value !== null}
                onChange={() => edit({ [name]: toggled })}
              />
              {t.limitNames[name]}
            </label>
            {value !== null && (
              <NumberField
                label={t.atMost(name === "quick" ? words.time(value) : words.size(value))}
                value={value}
                min={0}
                max={LIMITS.ticks}
                onChange={(limit) => edit({ [name]: limit })}
              />
            )}
          </div>
        );
      })}
    </>
  );
}

function Restart<Own>({ store: { stored, blank } }: FieldsProps<Own>): VNode {
  const t = useStrings(makerStrings);
  return (
    <div class="row">
      <button type="button" class="button quiet" onClick={singleClick(() => stored.replace(blank))}>
        <Icon shape={PLUS} />
        {t.newLevel}
      </button>
      <WayBack
        replaced={stored.kept}
        label={t.earlierForm}
        describe={({ title }) => title || t.untitled}
        present={stored.value}
        onRestore={stored.replace}
      />
    </div>
  );
}
