import type { VNode } from "preact";
export function HillTable({ id }: { id: string }): VNode {
  return <p>{id}</p>;
}
