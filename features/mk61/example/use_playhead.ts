import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../../engine/mk61/rehearsal/types.ts";

const WORD_MS = 550;
const LINE_MS = 1100;
const INSTRUCTION_MS = 320;
/** A longer run is played in bigger strides, so that it takes no longer. */
const MOST_STRIDES = 14;

export interface Playhead {
  index: number;
  playing: boolean;
  /** Goes to a frame, and rests there. */
  seek(index: number): void;
  toggle(): void;
}

/** The reader's place in a recording. What they ask for before it has come waits for it. */
export function usePlayhead(frames: readonly Frame[] | null, near: boolean): Playhead {
  const [wished, setIndex] = useState(0);
  const [isOn, setOn] = useState(false);
  const last = frames ? frames.length - 1 : Infinity;
  const index = Math.min(wished, last);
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
