import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLazy } from "../../../platform/ui/use_lazy.ts";

type Listing = FunctionComponent<{ text: string }>;

/**
 * A listing at no cost in script: the browser keeps what was prerendered, and calls `load` only
 * when it has another text to show. Give `import.meta.env.SSR ? await load() : undefined` as
 * `Prerendered`, which the browser's bundle then leaves out.
 */
export function keptListing(load: () => Promise<Listing>, Prerendered?: Listing): Listing {
  return function KeptListing({ text }) {
    const root = useRef<HTMLDivElement>(null);
    const [first] = useState(text);
    const [isBlank, setBlank] = useState(false);
    useLayoutEffect(() => setBlank(!root.current!.firstChild), []);
    const Drawn = useLazy(isBlank || text !== first, load) ?? Prerendered;
    // Hydration leaves the children of an element with inner HTML alone.
    const content = Drawn
      ? { children: <Drawn text={text} /> }
      : { dangerouslySetInnerHTML: { __html: "" } };
    return <div ref={root} {...content} />;
  };
}
