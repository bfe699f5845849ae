import type { VNode } from "preact";
import { displayReading, isAsSaid, outcomesOf } from "../../../engine/mk61/rehearsal/readings.ts";
import type { Frame, Move, Recording } from "../../../engine/mk61/rehearsal/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { useKeptInView } from "../use_kept_in_view.ts";
import { mk61ExampleStrings } from "./example_strings.ts";

interface TapeProps {
  recording: Recording;
  frame: Frame;
  /** An exercise's trial, to compare the answers with. */
  wanted: readonly Move[] | undefined;
  onPick(outcome: Frame): void;
}

/** The lines of keys, each with the display that it leads to. */
export function Tape({ recording, frame, wanted, onPick }: TapeProps): VNode {
  const t = useStrings(mk61ExampleStrings);
  const box = useKeptInView<HTMLOListElement>("[aria-current]", frame);
  const outcomes = outcomesOf(recording);
  return (
    <ol ref={box} class="mk61-tape" aria-label={t.keys} tabIndex={0}>
      {recording.lines.map((words, line) => {
        const outcome: Frame | undefined = outcomes[line];
        const move = wanted?.[line];
        return (
          <li
            key={line}
            aria-current={line === frame.line ? "step" : undefined}
            onClick={() => outcome && onPick(outcome)}
          >
            <span>
              {words.map((text, word) => (
                <>
                  <kbd
                    data-prefix={/^(F|[КK])/.exec(text)?.[1]}
                    data-lit={line === frame.line && word === frame.word}
                  >
                    {text}
                  </kbd>
                  {" "}
                </>
              ))}
            </span>
            {outcome && <samp>{outcome.running ? t.never : displayReading(outcome.display)}</samp>}
            {move?.X && !isAsSaid(outcome, move) && <strong>{t.wanted(move.X)}</strong>}
          </li>
        );
      })}
    </ol>
  );
}
