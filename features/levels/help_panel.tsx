// Help without leaving the level: hints, the manual's page, a solution, and starting again.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../engine/levels/level.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { INFO, TRASH } from "../../platform/ui/icons.ts";
import { singleClick } from "../../platform/ui/run_click.ts";
import { WithCode } from "../../platform/ui/with_code.tsx";
import type { Draft } from "../library/draft.ts";
import type { Attempt } from "./attempt.tsx";
import { levelStrings } from "./screen_strings.ts";
import { exerciseStrings } from "./strings.ts";

interface HelpPanelProps {
  level: Level;
  attempt: Attempt;
  manual?: string;
  solution?: string;
  /** A program from the library has no start to go back to. */
  draft?: Draft;
  /** Shows the editor, whose text has been replaced. */
  onReplace(): void;
}

/** Hints open one by one, and the solution is offered only after the last. */
export function HelpPanel(props: HelpPanelProps): VNode {
  const { level, attempt, manual, solution, draft, onReplace } = props;
  const t = useStrings(levelStrings);
  const { hint: hintName, useSolution } = useStrings(exerciseStrings);
  const [shown, setShown] = useState(1);
  const [isReading, setReading] = useState(false);
  const replaceWith = (text: string): void => {
    attempt.replace(text);
    onReplace();
  };
  return (
    <div class="level-help">
      <div aria-live="polite">
        {level.hints.slice(0, shown).map((hint, index) => (
          <p key={index}>
            <b>{hintName(index + 1)}.</b> <WithCode text={hint} />
          </p>
        ))}
      </div>
      <div class="row">
        {shown < level.hints.length && (
          <button
            type="button"
            class="button"
            onClick={singleClick(() => setShown(shown + 1))}
          >
            {hintName(shown + 1)}
          </button>
        )}
        {manual && (
          <button type="button" class="button" onClick={() => setReading(true)}>
            <Icon shape={INFO} />
            {t.readManual}
          </button>
        )}
        {shown >= level.hints.length && solution !== undefined && (
          <button
            type="button"
            class="button"
            onClick={() => replaceWith(solution)}
          >
            {useSolution}
          </button>
        )}
        {!draft && attempt.text !== level.start && (
          <button
            type="button"
            class="button quiet"
            onClick={() => replaceWith(level.start)}
          >
            <Icon shape={TRASH} />
            {t.reset}
          </button>
        )}
        {attempt.wayBack}
      </div>
      {isReading && <ManualDialog path={manual!} onClose={() => setReading(false)} />}
    </div>
  );
}

/** The real page in a frame, so that its examples run. */
function ManualDialog({ path, onClose }: { path: string; onClose(): void }): VNode {
  const t = useStrings(levelStrings);
  const site = useSite();
  const trim = (frame: HTMLIFrameElement): void => {
    const page = frame.contentDocument!;
    page.documentElement.dataset.framed = "";
    for (const link of page.links) {
      if (!link.pathname.startsWith(pageUrl(site, "/manual/"))) link.target = "_top";
    }
    frame.dataset.loaded = "";
  };
  return (
    <Dialog title={t.manual} onClose={onClose}>
      <iframe
        class="level-manual"
        title={t.manual}
        src={pageUrl(site, path)}
        onLoad={(event) => trim(event.currentTarget)}
      />
    </Dialog>
  );
}
