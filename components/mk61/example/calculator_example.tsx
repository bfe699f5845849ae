import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Script } from "../../../engine/mk61/rehearsal/types.ts";
import { Playground, type Prepared } from "./playground.tsx";

/** An example in one language, as plain JSON. */
export interface CalculatorExampleData extends Prepared {
  script: Script;
  hidesListing: boolean;
}

export function CalculatorExample({ example }: { example: CalculatorExampleData }): VNode {
  const [script, setScript] = useState(example.script);
  return (
    <Playground
      script={script}
      prepared={example}
      pristine={script === example.script}
      listing={!example.script.listing ? "none" : example.hidesListing ? "when-editing" : "shown"}
      onEdit={(texts) => setScript({ ...script, ...texts })}
      onReset={() => setScript(example.script)}
    />
  );
}
