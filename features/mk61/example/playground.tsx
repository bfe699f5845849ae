import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hexByte } from "../../../engine/mk61/address.ts";
import { isAsSaid, outcomesOf } from "../../../engine/mk61/rehearsal/readings.ts";
import type { Move, Recording, Script } from "../../../engine/mk61/rehearsal/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { useLazy, useNear } from "../../../platform/ui/use_lazy.ts";
import { openInWorkshop } from "../../links/open_in_workshop.ts";
import { Actions } from "../../manual/example/actions.tsx";
import { useKeptInView } from "../use_kept_in_view.ts";
import { mk61ExampleStrings } from "./example_strings.ts";
import { type Coloured, Listing } from "./listing.tsx";
import { Scene } from "./scene.tsx";
import { Tape } from "./tape.tsx";
import { usePlayhead } from "./use_playhead.ts";
import { useRehearsal } from "./use_rehearsal.ts";

/** What prerendering works out, so that an untouched example needs no worker. */
export interface Prepared {
  /** Has only the first frame and each line's last. */
  sketch: Recording;
  original: Coloured;
}

interface PlaygroundProps {
  /** With the texts as they now stand. */
  script: Script;
  prepared: Prepared;
  /** Whether the texts are still the manual's own. */
  pristine: boolean;
  listing: "none" | "shown" | "when-editing";
  /** An exercise's. Its keys cannot be edited. */
  trial?: { moves: readonly Move[]; cap: number };
  onEdit(texts: Partial<Pick<Script, "listing" | "keys">>): void;
  onReset(): void;
  /** Buttons that go before the usual ones. */
  children?: ComponentChildren;
}

const loadCommentary = (): Promise<typeof import("./commentary.tsx")> => import("./commentary.tsx");
const loadEditors = (): Promise<typeof import("./editors.tsx")> => import("./editors.tsx");

/** A small calculator beside its keys and program: run, step, edit, reset, or take it away. */
export function Playground(props: PlaygroundProps): VNode {
  const { script, prepared, trial, onEdit } = props;
  const t = useStrings(mk61ExampleStrings);
  const site = useSite();
  const root = useRef<HTMLDivElement>(null);
  const near = useNear(root);
  const [touched, setTouched] = useState(false);
  const [editing, setEditing] = useState(false);
  const rehearsed = useRehearsal(script, prepared.sketch, near && (touched || !props.pristine));
  const { recording } = rehearsed;
  const { frames, places, steps } = recording;
  const playhead = usePlayhead(rehearsed.script && frames, near);
  const frame = frames[rehearsed.script ? playhead.index : 0];
  const lit = rehearsed.script?.listing === script.listing ? frame.span : null;
  const listingBox = useKeptInView<HTMLDivElement>(".code-lit", frame);
  const { Commentary } = useLazy(touched || frame.deed !== null, loadCommentary) ?? {};
  const loaded = useLazy(editing, loadEditors);
  const editors = editing ? loaded : undefined;

  useEffect(() => {
    if (!props.pristine && rehearsed.script) playhead.seek(verdictOf(recording, trial?.moves));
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
  const keysText = { text: script.keys, onChange: (keys: string) => onEdit({ keys }) };

  return (
    <div ref={root} class="example-body mk61-example" onClickCapture={() => setTouched(true)}>
      <Scene
        frame={frame}
        places={places}
        playhead={playhead}
        keypad={editors && props.listing === "none" && (
          <editors.TypingKeypad {...keysText} pending={frame.pending} />
        )}
        status={
          <>
            {steps > 0 && t.counter(hexByte(frame.counter))}
            {trial && <strong>{t.size(steps, trial.cap)}</strong>}
          </>
        }
      >
        {frame.running && frame === frames.at(-1)
          ? t.endless
          : frame.deed
          ? Commentary && <Commentary deed={frame.deed} note={frame.note} />
          : t.invitation}
      </Scene>
      <div class="example-program">
        {editors && props.listing !== "none" && (
          <editors.ProgramEditor
            text={script.listing}
            onChange={(listing) => onEdit({ listing })}
            diagnostics={rehearsed.listingProblems}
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
            <Listing original={prepared.original} text={script.listing} lit={lit} />
          </div>
        )}
        {editors && !trial && (
          <editors.KeysEditor {...keysText} diagnostics={rehearsed.keyProblems} />
        )}
        <Tape
          recording={recording}
          frame={frame}
          wanted={trial?.moves}
          onPick={(outcome) => playhead.seek(outcome.index)}
        />
      </div>
      <Actions editing={editing} onEdit={() => setEditing(!editing)} onReset={reset} onOpen={open}>
        {props.children}
      </Actions>
    </div>
  );
}

/** The frame that says most about an edit: the first wrong answer, or else the end. */
function verdictOf(recording: Recording, moves: readonly Move[] | undefined): number {
  const wrong = moves &&
    outcomesOf(recording).find((outcome, line) => moves[line] && !isAsSaid(outcome, moves[line]));
  return wrong?.index ?? recording.frames.length - 1;
}
