import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isError } from "../../../engine/diagnostic.ts";
import { hexByte } from "../../../engine/mk61/address.ts";
import {
  lineResults,
  meetsExpectation,
  type Recording,
  type Script,
  type ScriptLine,
} from "../../../engine/mk61/recording/recording.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { useLazy, useNear } from "../../../platform/ui/use_lazy.ts";
import { openInWorkshop } from "../../links/open_in_workshop.ts";
import { Actions } from "../../manual/example/actions.tsx";
import { useKeptInView } from "../use_kept_in_view.ts";
import { KeyLog } from "./key_log.tsx";
import { type Coloured, Listing } from "./listing.tsx";
import { MiniCalculator } from "./mini_calculator.tsx";
import { usePlayhead, useRecording } from "./playback.ts";
import { mk61ExampleStrings } from "./strings.ts";

/** What prerendering works out, so that an untouched example needs no worker. */
export interface Prerendered {
  /** Has only the first frame and each line's last. */
  summary: Recording;
  original: Coloured;
}

interface PlaygroundProps {
  /** With the texts as they now stand. */
  script: Script;
  prerendered: Prerendered;
  /** Whether the texts are still the manual's own. */
  pristine: boolean;
  listing: "none" | "shown" | "when-editing";
  /** An exercise's. Its keys cannot be edited. */
  trial?: { lines: readonly ScriptLine[]; cap?: number };
  onEdit(texts: Partial<Pick<Script, "listing" | "keys">>): void;
  onReset(): void;
  wayBack: VNode;
  /** Buttons that go before the usual ones. */
  children?: ComponentChildren;
}

const loadCommentary = (): Promise<typeof import("./commentary.tsx")> => import("./commentary.tsx");
const loadEditors = (): Promise<typeof import("./editors.tsx")> => import("./editors.tsx");

/** A small calculator beside its keys and program: run, step, edit, reset, or open in the workshop. */
export function Playground(props: PlaygroundProps): VNode {
  const { script, prerendered, trial, onEdit } = props;
  const t = useStrings(mk61ExampleStrings);
  const site = useSite();
  const root = useRef<HTMLDivElement>(null);
  const near = useNear(root);
  const [touched, setTouched] = useState(false);
  const [editing, setEditing] = useState(false);
  const recorded = useRecording(script, prerendered.summary, near && (touched || !props.pristine));
  const { recording } = recorded;
  const { frames, registers, steps } = recording;
  const playhead = usePlayhead(recorded.script && frames, near);
  const frame = frames[recorded.script ? playhead.index : 0];
  const lit = recorded.script?.listing === script.listing ? frame.span : null;
  const listingBox = useKeptInView<HTMLDivElement>(".code-lit", frame);
  const { Commentary } = useLazy(touched || frame.action !== null, loadCommentary) ?? {};
  const loaded = useLazy(editing, loadEditors);
  const editors = editing ? loaded : undefined;

  useEffect(() => {
    if (!props.pristine && recorded.script) playhead.seek(frameAfterEdit(recording, trial?.lines));
  }, [recording]);

  useEffect(() => {
    // Where there is a keypad, a phone's own keyboard would only cover it.
    if (props.listing !== "none") root.current!.querySelector("textarea")?.focus();
  }, [editors]);

  const reset = (): void => {
    props.onReset();
    playhead.seek(0);
  };
  const open = (): void => {
    const keys = [t.press, ...script.keys.split("\n")].map((line) => `; ${line}\n`).join("");
    const text = `${keys}\n${script.listing}`;
    openInWorkshop(site, { kind: "program", game: "mk61", name: t.name, text });
  };
  const mistakeIn = recorded.listingProblems.some(isError)
    ? t.listing
    : recorded.keyProblems.some(isError)
    ? t.keys
    : undefined;
  const keysText = { text: script.keys, onChange: (keys: string) => onEdit({ keys }) };

  return (
    <div ref={root} class="example-body mk61-example" onClickCapture={() => setTouched(true)}>
      <MiniCalculator
        frame={frame}
        registers={registers}
        playhead={playhead}
        keypad={editors && props.listing === "none" && (
          <editors.TypingKeypad {...keysText} pending={frame.pending} />
        )}
        status={
          <>
            {steps > 0 && t.counter(hexByte(frame.counter))}
            {trial?.cap && <strong>{t.size(steps, trial.cap)}</strong>}
          </>
        }
      >
        {frame.running && frame === frames.at(-1)
          ? t.endless
          : frame.action
          ? Commentary && <Commentary action={frame.action} note={frame.note} />
          : t.invitation}
      </MiniCalculator>
      <div class="example-program">
        {editors && props.listing !== "none" && (
          <editors.ProgramEditor
            text={script.listing}
            onChange={(listing) => onEdit({ listing })}
            diagnostics={recorded.listingProblems}
            lit={lit}
          />
        )}
        {!editors && props.listing === "shown" && (
          <div
            ref={listingBox}
            class="example-listing"
            tabIndex={0}
            onClick={() => setEditing(true)}
          >
            <Listing original={prerendered.original} text={script.listing} lit={lit} />
          </div>
        )}
        {editors && !trial && (
          <editors.KeysEditor {...keysText} diagnostics={recorded.keyProblems} />
        )}
        <KeyLog
          recording={recording}
          frame={frame}
          expectedLines={trial?.lines}
          onPick={(result) => playhead.seek(result.index)}
        />
      </div>
      <Actions
        editing={editing}
        onEdit={() => setEditing(!editing)}
        onReset={reset}
        onOpen={open}
        mistakeIn={editing ? undefined : mistakeIn}
        wayBack={props.wayBack}
      >
        {props.children}
      </Actions>
    </div>
  );
}

/** The frame to show after an edit: the first wrong answer, or else the end. */
function frameAfterEdit(recording: Recording, lines: readonly ScriptLine[] | undefined): number {
  const wrong = lines &&
    lineResults(recording).find((result, index) =>
      lines[index] && !meetsExpectation(result, lines[index])
    );
  return wrong?.index ?? recording.frames.length - 1;
}
