import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { libraryStrings } from "../../content/strings/library.ts";
import { MAX_NAME_LENGTH, tidyName } from "../../services/library/names.ts";
import { useStrings } from "../site.tsx";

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
