import type { FunctionComponent, VNode } from "preact";
import { autowarKit } from "../components/autowar/example/kit.tsx";
import { snakesKit } from "../components/snakes/example/kit.tsx";

const LISTINGS: Record<string, FunctionComponent<{ text: string }>> = {
  "language-aw": autowarKit.Listing,
  "language-snake": snakesKit.Listing,
};

/** A fenced block. `aw` is highlighted, `snake` is drawn as cards, and anything else is plain. */
export function CodeBlock(
  { children }: { children: VNode<{ class?: string; className?: string; children: string }> },
): VNode {
  const { className, class: kind = className, children: code } = children.props;
  const text = code.trimEnd();
  const Listing = LISTINGS[kind ?? ""];
  return (
    <div class="example-listing" tabIndex={0}>
      {Listing ? <Listing text={text} /> : <pre>{text}</pre>}
    </div>
  );
}
