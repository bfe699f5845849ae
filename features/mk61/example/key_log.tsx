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
  onPick(result: Frame): void;
}

/** The lines of keys, each with the display that it leads to. */
export function KeyLog({ recording, frame, expectedLines, onPick }: KeyLogProps): VNode {
  const t = useStrings(mk61ExampleStrings);
  const box = useKeptInView<HTMLOListElement>("[aria-current]", frame);
  const results = lineResults(recording);
  return (
    <ol ref={box} class="mk61-tape" aria-label={t.keys} tabIndex={0}>
      {recording.lines.map((words, line) => {
        const result: Frame | undefined = results[line];
        const expected = expectedLines?.[line];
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
            {result && <samp>{result.running ? t.never : displayReading(result.display)}</samp>}
            {expected?.X && !meetsExpectation(result, expected) && (
              <strong>{t.wanted(expected.X)}</strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}
