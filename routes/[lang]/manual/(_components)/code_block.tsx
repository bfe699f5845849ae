import type { FunctionComponent, VNode } from "preact";
import { autowarKit } from "../../../../features/autowar/example/kit.tsx";
import { Mk61Listing } from "../../../../features/mk61/manual/listing.tsx";
import { snakesKit } from "../../../../features/snakes/example/kit.tsx";

const LISTINGS: Record<string, FunctionComponent<{ text: string }>> = {
  "language-aw": autowarKit.Listing,
  "language-mk61": Mk61Listing,
  "language-snake": snakesKit.Listing,
};

/** A fenced block. `aw` and `mk61` are highlighted, `snake` is drawn as cards, the rest is plain. */
export function CodeBlock(
  { children }: { children: VNode<{ class?: string; className?: string; children: string }> },
): VNode {
  const { props } = children;
  const text = props.children.trimEnd();
  const Listing = LISTINGS[props.class ?? props.className ?? ""];
  return (
    <div class="example-listing" tabIndex={0}>
      {Listing ? <Listing text={text} /> : <pre>{text}</pre>}
    </div>
  );
}
