import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { contestPageStrings } from "./strings.ts";

interface ContestLayoutProps {
  /** What the page is for. A phone shows it first, since there the settings fill the screen. */
  purpose?: string;
  settings: ComponentChildren;
  /** As it turns true the results are brought into view: on a phone they are below the settings. */
  running: boolean;
  children: ComponentChildren;
}

export function ContestLayout(
  { purpose, settings, running, children }: ContestLayoutProps,
): VNode {
  const t = useStrings(contestPageStrings);
  const results = useRef<HTMLElement>(null);
  useEffect(() => {
    const { top } = results.current!.getBoundingClientRect();
    if (running && (top < 0 || top > innerHeight / 2)) results.current!.scrollIntoView();
  }, [running]);
  return (
    <div class="contest" data-run-fields>
      <section class="panel stack contest-settings" aria-label={t.settings}>
        {purpose && <p class="muted contest-purpose">{purpose}</p>}
        {settings}
      </section>
      <section
        ref={results}
        class="stack contest-results"
        data-running={running}
        aria-label={t.results}
      >
        {children}
      </section>
    </div>
  );
}

/** Shown until there are results. */
export function EmptyState(
  { shape, title, text }: { shape: string; title: string; text: string },
): VNode {
  return (
    <div class="panel contest-empty">
      <Icon shape={shape} />
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
