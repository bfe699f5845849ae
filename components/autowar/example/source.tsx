import type { VNode } from "preact";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { AutoWarEditor } from "../editor/autowar_editor.tsx";

export function ExampleSource(
  { names, team, text, onChange }: ExampleSourceProps<AutoWarTypes>,
): VNode {
  return <AutoWarEditor text={text} onChange={onChange} label={names[team]} wake="touch" />;
}
