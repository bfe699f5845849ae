import type { VNode } from "preact";
import type { ValueText } from "../../engine/mk61/types.ts";
import { readableValue } from "../../engine/mk61/value_text.ts";

/** One register in a `<dl class="mk61-values">`. A new value gets a new element, which flashes. */
export function ValueRow(
  { name, value, title }: { name: string; value: ValueText; title?: string },
): VNode {
  const text = readableValue(value);
  return (
    <div data-register={name} data-zero={text === "0"}>
      <dt title={title}>{name}</dt>
      <dd key={value} title={value}>{text}</dd>
    </div>
  );
}
