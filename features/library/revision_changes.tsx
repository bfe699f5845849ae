import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Program } from "../../engine/program.ts";
import { useGame } from "../../platform/game_views.ts";
import { useStrings } from "../../platform/site_context.tsx";
import type { ChangedLine } from "./changes.ts";
import { libraryStrings } from "./strings.ts";

/** How a program's text has changed since an earlier one. */
export function RevisionChanges(
  { program, earlier }: { program: Program; earlier: string },
): VNode {
  const t = useStrings(libraryStrings);
  const [lines, setLines] = useState<ChangedLine[]>([]);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    import("./changes.ts")
      .then(({ changedLines }) => setLines(changedLines(earlier, program.text)));
  }, [earlier, program.text]);

  const { passwords } = useGame(program.game);
  const isLocked = passwords && [program.text, earlier].some(passwords.hides);
  if (isLocked) return <p class="muted">{t.locked}</p>;
  const count = (sign: string): number => lines.filter((line) => line.sign === sign).length;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">{t.lineChanges(count("+"), count("−"))}</summary>
      {isOpen && (
        <pre class="revision-changes scroll-x" tabIndex={0}>
          {lines.map(({ sign, text }, index) => (
            <span key={index} data-sign={sign}>{sign} {text}</span>
          ))}
        </pre>
      )}
    </details>
  );
}
