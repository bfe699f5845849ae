import type { VNode } from "preact";
import { type KeyName, LEGENDS } from "../../engine/mk61/keys.ts";

/** A row of small keys, in the order they were pressed. */
export function KeyTape({ keys }: { keys: readonly KeyName[] }): VNode {
  return (
    <span class="sea-tape">
      {keys.map((key, index) => <kbd key={index}>{LEGENDS[key].face}</kbd>)}
    </span>
  );
}
