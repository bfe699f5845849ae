import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { UPLOAD } from "./icons.ts";

interface ChooseFilesProps {
  label: string;
  multiple?: boolean;
  onChoose(files: File[]): void;
}

/** It has no `accept`, with which iOS would grey out every ending that it does not know. */
export function ChooseFiles({ label, multiple, onChoose }: ChooseFilesProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon shape={UPLOAD} />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files ?? []];
          // Otherwise choosing the same file again would go unnoticed.
          currentTarget.value = "";
          if (files.length > 0) onChoose(files);
        }}
      />
    </>
  );
}
