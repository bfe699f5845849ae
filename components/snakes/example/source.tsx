import type { VNode } from "preact";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { CardEditor } from "../card_editor.tsx";

export function ExampleSource({ text, onChange }: ExampleSourceProps<SnakesTypes>): VNode {
  return <CardEditor text={text} onChange={onChange ?? (() => {})} compact />;
}
