// An example's recording, fetched from the worker, and the reader's position in it.
import { useEffect, useRef, useState } from "preact/hooks";
import type {
  Frame,
  Recording,
  RecordResult,
  Script,
} from "../../../engine/mk61/recording/recording.ts";
import { askEngine } from "../ask_engine.ts";

const EDIT_DELAY = 250;

export interface RecordingState extends RecordResult {
  /** The last one whose texts had no errors. */
  recording: Recording;
  /** What `recording` was made from. Null until the worker has answered. */
  script: Script | null;
}

/** Has the worker record the script, and again whenever it changes, while `enabled`. */
export function useRecording(script: Script, summary: Recording, enabled: boolean): RecordingState {
  const [recorded, setRecorded] = useState<RecordingState>(
    { recording: summary, script: null, listingProblems: [], keyProblems: [] },
  );
  const answered = useRef<string>();
  const wanted = JSON.stringify(script);

  useEffect(() => {
    if (!enabled || answered.current === wanted) return;
    let isStale = false;
    // A pressed key shows at once. A listing waits for a pause in the typing.
    const isTyping = recorded.script && recorded.script.listing !== script.listing;
    const timer = setTimeout(async () => {
      const { recording, ...problems } = await askEngine((api) => api.recordScript(script));
      if (isStale) return;
      answered.current = wanted;
      setRecorded((last) => ({ ...last, ...problems, ...(recording && { recording, script }) }));
    }, isTyping ? EDIT_DELAY : 0);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [enabled, wanted]);

  return recorded;
}

const WORD_MS = 550;
const LINE_MS = 1100;
const INSTRUCTION_MS = 320;
/** A longer run is played in bigger strides, so that it takes no longer. */
const MOST_STRIDES = 14;

export interface Playhead {
  index: number;
  playing: boolean;
  /** Goes to a frame, and pauses. */
  seek(index: number): void;
  playFrom(index: number): void;
  toggle(): void;
}

/** The reader's position in a recording. A seek made before the frames arrive applies then. */
export function usePlayhead(frames: readonly Frame[] | null, near: boolean): Playhead {
  const [requested, setIndex] = useState(0);
  const [isOn, setOn] = useState(false);
  const last = frames ? frames.length - 1 : Infinity;
  const index = Math.min(requested, last);
  const playing = isOn && index < last;

  useEffect(() => {
    if (!playing || !frames || !near) return;
    const timer = setTimeout(() => setIndex(nextIndex(frames, index)), delayAt(frames, index));
    return () => clearTimeout(timer);
  }, [playing, frames, near, index]);

  return {
    index,
    playing,
    seek(target): void {
      setOn(false);
      setIndex(Math.max(0, target));
    },
    playFrom(target): void {
      setOn(true);
      setIndex(target);
    },
    toggle(): void {
      if (index === last) setIndex(0);
      setOn(!playing);
    },
  };
}

function delayAt(frames: readonly Frame[], index: number): number {
  if (index === 0) return 0;
  if (frames[index].running) return INSTRUCTION_MS;
  return frames[index].line === frames[index + 1].line ? WORD_MS : LINE_MS;
}

function nextIndex(frames: readonly Frame[], index: number): number {
  const { line, word, running } = frames[index];
  if (!running) return index + 1;
  const isOfRun = (frame: Frame): boolean => frame.line === line && frame.word === word;
  const end = frames.findLastIndex(isOfRun);
  return Math.min(end, index + Math.ceil((end - frames.findIndex(isOfRun)) / MOST_STRIDES));
}
