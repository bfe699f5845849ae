import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Script } from "../../../engine/mk61/recording/recording.ts";
import { useEdits } from "../../manual/example/use_edits.tsx";
import { Playground, type Prerendered } from "./playground.tsx";

/** An example in one language, as plain JSON. */
export interface CalculatorExampleData extends Prerendered {
  script: Script;
  hidesListing: boolean;
}

export function CalculatorExample(
  { id, example }: { id: string; example: CalculatorExampleData },
): VNode {
  const { listing, keys } = example.script;
  const { edits, edit, reset, wayBack } = useEdits(id, [listing, keys]);
  const script = useMemo(() => ({ ...example.script, ...edits }), [edits]);
  return (
    <Playground
      script={script}
      prerendered={example}
      pristine={Object.keys(edits).length === 0}
      listing={!listing ? "none" : example.hidesListing ? "when-editing" : "shown"}
      onEdit={edit}
      onReset={reset}
      wayBack={wayBack}
    />
  );
}
