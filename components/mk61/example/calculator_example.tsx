import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Recording, Script } from "../../../engine/mk61/rehearsal/types.ts";
import { Playground } from "./playground.tsx";

/** An example in one language, as plain JSON. */
export interface CalculatorExampleData {
  script: Script;
  sketch: Recording;
  hidesListing: boolean;
}

export function CalculatorExample({ example }: { example: CalculatorExampleData }): VNode {
  const [script, setScript] = useState(example.script);
  return (
    <Playground
      script={script}
      sketch={example.sketch}
      pristine={script === example.script}
      listing={!example.script.listing ? "none" : example.hidesListing ? "when-editing" : "shown"}
      onEdit={(texts) => setScript({ ...script, ...texts })}
      onReset={() => setScript(example.script)}
    />
  );
}
