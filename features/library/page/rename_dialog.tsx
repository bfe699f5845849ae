import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { freeName, renameProgram } from "../library.ts";
import { MAX_NAME_LENGTH, tidyName } from "../names.ts";
import type { SavedProgram } from "../records.ts";
import { libraryStrings } from "../strings.ts";
import { libraryPageStrings } from "./strings.ts";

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
    renameProgram(program.id, freeName({ ...program, name }));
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
