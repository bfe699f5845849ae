// What Markdown turns into, and the asides that a page of the manual may use.
import type { ComponentChildren, VNode } from "preact";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { manualStrings } from "./strings.ts";

interface Parent {
  children?: ComponentChildren;
}

interface HeadingProps extends Parent {
  id: string;
}

export function H2({ id, children }: HeadingProps): VNode {
  return (
    <h2 id={id}>
      <a class="prose-anchor" href={`#${id}`}>{children}</a>
    </h2>
  );
}

export function H3({ id, children }: HeadingProps): VNode {
  return (
    <h3 id={id}>
      <a class="prose-anchor" href={`#${id}`}>{children}</a>
    </h3>
  );
}

/** A link such as `/autowar` stays in the page's language and under the base path. */
export function Link({ href, children }: Parent & { href: string }): VNode {
  const site = useSite();
  return <a href={href.startsWith("/") ? pageUrl(site, href) : href}>{children}</a>;
}

export function Table({ children }: Parent): VNode {
  return (
    <div class="scroll-x" role="group" tabIndex={0} aria-label={useStrings(manualStrings).table}>
      <table>{children}</table>
    </div>
  );
}

/** A point that the original leaves open and that we have settled. */
export function Ruling({ children }: Parent): VNode {
  return <Aside kind="ruling">{children}</Aside>;
}

export function Tip({ children }: Parent): VNode {
  return <Aside kind="tip">{children}</Aside>;
}

/** The same mark as `Ruling`, small enough for a sentence or a table's cell. */
export function Ours(): VNode {
  return (
    <span class="badge" data-tone="warning">{useStrings(manualStrings).ruling.toLowerCase()}</span>
  );
}

function Aside({ kind, children }: Parent & { kind: "ruling" | "tip" }): VNode {
  return (
    <div class="prose-aside" role="note" data-tone={kind === "ruling" ? "warning" : "good"}>
      <strong class="prose-aside-kind">{useStrings(manualStrings)[kind]}</strong>
      {children}
    </div>
  );
}
