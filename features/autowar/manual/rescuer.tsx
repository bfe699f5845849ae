import type { VNode } from "preact";
import { RESCUER_PARTS } from "../../../content/examples/autowar/armies.ts";
import { program } from "../../../content/examples/autowar/stage.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { autowarKit } from "../example/kit.tsx";

/** A piece of the very text that the walk-through's examples run. */
export function RescuerPart({ name }: { name: keyof typeof RESCUER_PARTS }): VNode {
  const text = program(...RESCUER_PARTS[name])[useSite().lang];
  return (
    <div class="example-listing" tabIndex={0}>
      <autowarKit.Listing text={text.trimEnd()} />
    </div>
  );
}
