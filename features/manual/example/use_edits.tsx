import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { useStrings } from "../../../platform/site_context.tsx";
import { replacedWork } from "../../../platform/store/replaced_work.ts";
import { tabStorage } from "../../../platform/store/web_storage.ts";
import { WayBack } from "../../../platform/ui/way_back.tsx";
import { exampleStrings } from "./strings.ts";

/** The texts that the reader has changed, by the part of the example that each belongs to. */
export type Edits = Record<string, string>;

interface ExampleEdits {
  edits: Edits;
  edit(changed: Edits): void;
  reset(): void;
  /** Brings back the edits that Reset took away. */
  wayBack: VNode;
}

/** An example's edits, which last as long as the tab, through a reload or a change of language. */
export function useEdits(id: string, originals: readonly string[]): ExampleEdits {
  const t = useStrings(exampleStrings);
  const key = `example/${id}`;
  const replaced = replacedWork(key, v.record(v.string(), v.string()), "state");
  const [edits, setEdits] = useState<Edits>({});
  useEffect(() => {
    const kept = tabStorage.get(key);
    if (kept) setEdits(Object.fromEntries(new URLSearchParams(kept)));
  }, []);

  const save = (next: Edits): void => {
    setEdits(next);
    tabStorage.set(key, String(new URLSearchParams(next)));
  };
  const replace = (next: Edits): void => {
    if (Object.keys(edits).length > 0) replaced.keep(edits);
    save(next);
  };
  return {
    edits,
    edit: (changed) => save({ ...edits, ...changed }),
    reset: () => replace({}),
    wayBack: (
      <WayBack
        replaced={replaced}
        label={t.bringBack}
        describe={(work) => describeEdit(Object.values(work).join("\n"), originals.join("\n"))}
        present={edits}
        onRestore={replace}
      />
    ),
  };
}

/** One short line that tells an edited text from others: what it has that the original lacks. */
export function describeEdit(text: string, original: string): string {
  const known = original.split("\n");
  const added = text.split("\n").filter((line) => !known.includes(line)).join(" ").trim();
  return (added || text).replace(/\s+/g, " ").trim().slice(0, 60) || "…";
}
