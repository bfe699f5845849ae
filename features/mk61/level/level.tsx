// A calculator's level: the machine beside its trial's keys, over the program.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { CalculatorLevel } from "../../../engine/levels/level.ts";
import { assemble } from "../../../engine/mk61/listing/assemble.ts";
import { OPCODES } from "../../../engine/mk61/opcodes.ts";
import {
  type Frame,
  lineResults,
  type Recording,
  type RegisterLabel,
  trialScript,
} from "../../../engine/mk61/recording/recording.ts";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { RESTART, STEP_BACK, STEP_FORWARD } from "../../../platform/ui/icons.ts";
import { type Attempt, useAttempt } from "../../levels/attempt.tsx";
import { type LevelProps, LevelScreen, type Playback } from "../../levels/level_screen.tsx";
import { levelStrings } from "../../levels/screen_strings.ts";
import { TileEditor, TypedEditor } from "../../levels/tile_editor.tsx";
import type { Chip } from "../../levels/tiles.ts";
import { Commentary } from "../example/commentary.tsx";
import { KeyLog } from "../example/key_log.tsx";
import { Pocket } from "../example/mini_calculator.tsx";
import { type Playhead, usePlayhead, useRecording } from "../example/playback.ts";
import { mk61ExampleStrings } from "../example/strings.ts";
import { LISTING_WORDING, ListingEditor } from "../listing_editor.tsx";
import { OPCODE_HELP } from "../opcode_strings.ts";
import { mk61LevelWords } from "./words.ts";

const STACK: RegisterLabel[] = ["T", "Z", "Y", "X"];

/** What is shown until the worker has answered. */
const SWITCHED_ON: Recording = {
  lines: [],
  registers: STACK,
  steps: 0,
  frames: [{
    index: 0,
    line: -1,
    word: -1,
    action: null,
    span: null,
    display: " 0.          ",
    error: false,
    counter: 0,
    running: false,
    instructions: 0,
    pending: [],
    values: { T: "0", Z: "0", Y: "0", X: "0" },
    note: null,
  }],
};

export function Mk61Level(props: LevelProps): VNode {
  const level = props.level as CalculatorLevel;
  const t = useStrings(levelStrings);
  const words = useStrings(mk61LevelWords);
  const attempt = useAttempt(props.id, level, props.solution);
  const [isTyping, setTyping] = useState(level.tools === undefined);
  const { recording, frames, playhead, state } = useTrialRecording(level, attempt);
  const frame = frames[Math.min(playhead.index, frames.length - 1)];
  const assembly = useMemo(() => assemble(attempt.text), [attempt.text]);
  const lit = frame.span;
  return (
    <LevelScreen
      {...props}
      attempt={attempt}
      words={words}
      shared
      playback={{ state, toggle: playhead.toggle, controls: <StepButtons playhead={playhead} /> }}
      board={
        <div class="mk61-level">
          <Pocket frame={frame} registers={recording.registers} busy={playhead.playing} />
          <KeyLog
            recording={recording}
            frame={frame}
            expectedLines={level.trials[attempt.trial]}
            spoilers={false}
            onPick={({ index }) => playhead.seek(index)}
          />
        </div>
      }
      editor={isTyping
        ? (
          <TypedEditor onTiles={level.tools && (() => setTyping(false))}>
            <ListingEditor
              fill
              label={t.program}
              text={attempt.text}
              onChange={attempt.edit}
              diagnostics={assembly.diagnostics}
              lit={lit}
            />
          </TypedEditor>
        )
        : (
          <InstructionTiles
            {...{ attempt, assembly, lit }}
            tiles={level.tools!}
            onType={() => setTyping(true)}
          />
        )}
      debugger={<Steps frames={frames} shown={frame} />}
    />
  );
}

interface TrialRecording {
  recording: Recording;
  /** Up to the line that failed, if one did. */
  frames: readonly Frame[];
  playhead: Playhead;
  state: Playback["state"];
}

/** Rests at power-on, and plays the line that decided the trial whenever there is a grade. */
function useTrialRecording(level: CalculatorLevel, attempt: Attempt): TrialRecording {
  const script = trialScript(level, attempt.trial, attempt.text);
  const recorded = useRecording(script, SWITCHED_ON, true);
  const { recording } = recorded;
  const isFresh = recorded.script?.listing === script.listing &&
    recorded.script.keys === script.keys;
  const result = isFresh ? attempt.grade?.trials[attempt.trial] : undefined;
  const frames = useMemo(
    () => recording.frames.filter(({ line }) => line <= (result?.end ?? Infinity)),
    [recording, result],
  );
  const playhead = usePlayhead(frames, true);
  const [started, setStarted] = useState<unknown>(null);

  useEffect(() => {
    setStarted(result);
    if (!result) return playhead.seek(0);
    playhead.playFrom(lineResults(recording)[result.end - 1]?.index ?? 0);
  }, [recording, result]);

  const moving = playhead.playing
    ? "playing"
    : playhead.index < frames.length - 1
    ? "paused"
    : "ended";
  return { recording, frames, playhead, state: result && started === result ? moving : "ready" };
}

function StepButtons({ playhead: { index, seek } }: { playhead: Playhead }): VNode {
  const t = useStrings(mk61ExampleStrings);
  return (
    <>
      <IconButton shape={RESTART} label={t.restart} onClick={() => seek(0)} />
      <IconButton shape={STEP_BACK} label={t.back} onClick={() => seek(index - 1)} />
      <IconButton shape={STEP_FORWARD} label={t.step} onClick={() => seek(index + 1)} />
    </>
  );
}

interface InstructionTilesProps {
  attempt: Attempt;
  assembly: ReturnType<typeof assemble>;
  lit: Frame["span"];
  tiles: readonly string[];
  onType(): void;
}

function InstructionTiles({ assembly, ...editor }: InstructionTilesProps): VNode {
  const { lang } = useSite();
  const t = useStrings(levelStrings);
  const explain = ({ from, to }: Chip): string | undefined => {
    if (!assembly.ok) return undefined;
    const { listing, spans } = assembly.value;
    const step = spans.findIndex((span) => span && span.from < to && from < span.to);
    return step < 0 ? t.label : OPCODE_HELP[lang][OPCODES[listing.program[step]].family];
  };
  const problems = wordProblems(LISTING_WORDING, assembly.diagnostics, lang);
  return <TileEditor {...editor} comment=";" ending="С/П" problems={problems} explain={explain} />;
}

/** How many keys and instructions before the one on show are listed. */
const RECENT = 4;

/** What has just been done, with the X that each step left. */
function Steps(
  { frames, shown }: { frames: readonly Frame[]; shown: Frame },
): VNode {
  const t = useStrings(mk61ExampleStrings);
  const recent = frames.slice(Math.max(1, shown.index - RECENT), shown.index + 1).reverse();
  return (
    <div class="mk61-steps">
      {recent.length === 0 && <p class="muted">{t.stepInvitation}</p>}
      {recent.map(({ index, action, note, values }) => (
        <p key={index}>
          <span>
            <Commentary action={action!} note={note} />
          </span>
          <samp>X = {values.X}</samp>
        </p>
      ))}
    </div>
  );
}
