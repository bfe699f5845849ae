import type { VNode } from "preact";
import type { ValueText } from "../../engine/mk61/types.ts";
import { readableValue } from "../../engine/mk61/value_text.ts";
import { ReadingRow } from "./reading_row.tsx";

/** A register from its stored value. */
export function ValueRow(
  { name, value, title }: { name: string; value: ValueText; title?: string },
): VNode {
  return <ReadingRow name={name} text={readableValue(value)} title={title} exact={value} />;
}
