import { useEffect, useRef, useState } from "preact/hooks";
import type { Recording, Rehearsal, Script } from "../../../engine/mk61/rehearsal/types.ts";
import { askEngine } from "../ask_engine.ts";

const EDIT_DELAY = 250;

export interface Rehearsed extends Rehearsal {
  /** The last one whose texts had no errors. */
  recording: Recording;
  /** What `recording` was made from. Null until the worker has answered. */
  script: Script | null;
}

/** Has the worker record the script, and again whenever it changes, for as long as it is awake. */
export function useRehearsal(script: Script, sketch: Recording, awake: boolean): Rehearsed {
  const [rehearsed, setRehearsed] = useState<Rehearsed>(
    { recording: sketch, script: null, listingProblems: [], keyProblems: [] },
  );
  const answered = useRef<string>();
  const wanted = JSON.stringify(script);

  useEffect(() => {
    if (!awake || answered.current === wanted) return;
    let isStale = false;
    // A pressed key shows at once. A listing waits for a pause in the typing.
    const isTyping = rehearsed.script && rehearsed.script.listing !== script.listing;
    const timer = setTimeout(async () => {
      const { recording, ...problems } = await askEngine((api) => api.rehearse(script));
      if (isStale) return;
      answered.current = wanted;
      setRehearsed((last) => ({ ...last, ...problems, ...(recording && { recording, script }) }));
    }, isTyping ? EDIT_DELAY : 0);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [awake, wanted]);

  return rehearsed;
}
