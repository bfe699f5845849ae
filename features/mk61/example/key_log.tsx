import type { VNode } from "preact";
import {
  displayReading,
  type Frame,
  lineResults,
  meetsExpectation,
  type Recording,
  type ScriptLine,
} from "../../../engine/mk61/recording/recording.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { useKeptInView } from "../use_kept_in_view.ts";
import { mk61ExampleStrings } from "./strings.ts";

interface KeyLogProps {
  recording: Recording;
  frame: Frame;
  /** An exercise's trial, to compare the answers with. */
  expectedLines: readonly ScriptLine[] | undefined;
  /** If false, a line shows what it should give, and what it gives only once it has been played. */
  spoilers?: boolean;
  onPick(result: Frame): void;
}

/** The lines of keys, each with the display that it leads to. */
export function KeyLog(props: KeyLogProps): VNode {
  const { recording, frame, expectedLines, spoilers = true, onPick } = props;
  const t = useStrings(mk61ExampleStrings);
  const box = useKeptInView<HTMLOListElement>("[aria-current]", frame);
  const results = lineResults(recording);
  return (
    <ol ref={box} class="mk61-tape" aria-label={t.keys} tabIndex={0}>
      {recording.lines.map((words, line) => {
        const result: Frame | undefined = results[line];
        const expected = expectedLines?.[line];
        const isShown = spoilers || (result !== undefined && result.index <= frame.index);
        const isMet = isShown && expected && meetsExpectation(result, expected);
        return (
          <li
            key={line}
            aria-current={line === frame.line ? "step" : undefined}
            onClick={() => result && onPick(result)}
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
            {isShown && result && (
              <samp>{result.running ? t.never : displayReading(result.display)}</samp>
            )}
            {expected && wantedOf(expected) && !isMet && (
              <strong data-missed={isShown}>{t.wanted(wantedOf(expected))}</strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** "5" if only X is asked for, or else such as "X = 5, R1 = 2". */
function wantedOf({ keys: _, ...values }: ScriptLine): string {
  const entries = Object.entries(values);
  const isAnswer = entries.length === 1 && ["X", "display"].includes(entries[0][0]);
  return isAnswer ? entries[0][1] : entries.map((pair) => pair.join(" = ")).join(", ");
}
