import type { VNode } from "preact";

/** A sentence whose parts in backquotes are shown as code. */
export function WithCode({ text }: { text: string }): VNode {
  return (
    <>{text.split("`").map((part, index) => index % 2 ? <code key={index}>{part}</code> : part)}</>
  );
}
