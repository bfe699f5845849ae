import type { VNode } from "preact";
import { useSite } from "../components/site.tsx";
import { RESCUER_PARTS } from "../content/examples/autowar/armies.ts";
import { program } from "../content/examples/autowar/stage.ts";
import { CodeBlock } from "./code_block.tsx";

/** A piece of the very text that the walk-through's examples run. */
export function RescuerPart({ name }: { name: keyof typeof RESCUER_PARTS }): VNode {
  const text = program(...RESCUER_PARTS[name])[useSite().lang];
  return (
    <CodeBlock>
      <code class="language-aw">{text}</code>
    </CodeBlock>
  );
}
