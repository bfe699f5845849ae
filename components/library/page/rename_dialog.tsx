import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { libraryStrings } from "../../../content/strings/library.ts";
import { libraryPageStrings } from "../../../content/strings/library_page.ts";
import { renameProgram } from "../../../services/library/library.ts";
import { MAX_NAME_LENGTH, tidyName } from "../../../services/library/names.ts";
import type { SavedProgram } from "../../../services/library/records.ts";
import { useStrings } from "../../site.tsx";
import { Dialog } from "../../ui/dialog.tsx";

export function RenameDialog(
  { program, onClose }: { program: SavedProgram; onClose(): void },
): VNode {
  const t = useStrings(libraryStrings);
  const { rename } = useStrings(libraryPageStrings);
  const [name, setName] = useState(program.name);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    renameProgram(program.id, name);
    onClose();
  }

  return (
    <Dialog title={rename} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{t.name}</span>
          <input
            ref={field}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" disabled={!tidyName(name)}>{t.save}</button>
      </form>
    </Dialog>
  );
}
