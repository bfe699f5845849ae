import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { MAX_NAME_LENGTH, tidyName } from "./names.ts";
import { libraryStrings } from "./strings.ts";

/** A name that is edited where it stands, and saved as it is typed. A blank one is not taken. */
export function NameField(
  { name, onRename }: { name: string; onRename(name: string): void },
): VNode {
  const t = useStrings(libraryStrings);
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      class="name-field"
      aria-label={t.name}
      maxLength={MAX_NAME_LENGTH}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      value={typed ?? name}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        if (tidyName(value)) onRename(value);
      }}
      onBlur={() => setTyped(null)}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}
