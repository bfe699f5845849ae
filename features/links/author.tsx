// The name that the player's links carry.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { useStrings } from "../../platform/site_context.tsx";
import { type StoredSignal, storedSignal } from "../../platform/store/stored_signal.ts";
import { linkStrings } from "./strings.ts";

const MAX_AUTHOR_LENGTH = 40;

/** Null until the player has been asked. Empty if they gave no name. */
export function ownAuthor(): StoredSignal<string | null> {
  return storedSignal("author", v.nullable(v.string()), null, "settings");
}

/** A name from a link may have any length, line breaks, or marks that reverse the text. */
export function tidyAuthor(author: string = ""): string {
  const line = author.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim();
  return [...line].slice(0, MAX_AUTHOR_LENGTH).join("").trim();
}

export function AuthorField(): VNode {
  const author = ownAuthor();
  return (
    <label class="field">
      <span>{useStrings(linkStrings).yourName}</span>
      <input
        autocomplete="nickname"
        maxLength={MAX_AUTHOR_LENGTH}
        value={author.value ?? ""}
        onInput={(event) => author.value = event.currentTarget.value}
      />
    </label>
  );
}

/** Asks for the name the first time. From then on it shows the name, with a way to change it. */
export function AuthorLine(): VNode {
  const t = useStrings(linkStrings);
  const author = ownAuthor();
  const root = useRef<HTMLDivElement>(null);
  const [mode, setMode] = useState(author.peek() === null ? "ask" : "show");
  useEffect(() => () => void (author.value ??= ""), []);
  useEffect(() => {
    if (mode === "change") root.current!.querySelector("input")!.focus();
  }, [mode]);

  if (mode !== "show") {
    return (
      <div ref={root} class="author-question">
        <AuthorField />
        <p class="muted">{t.askName}</p>
      </div>
    );
  }
  const name = tidyAuthor(author.value ?? "");
  return (
    <div class="author-line">
      <p>{name ? t.from(name) : t.noName}</p>
      <button type="button" class="button quiet" onClick={() => setMode("change")}>
        {name ? t.changeName : t.addName}
      </button>
    </div>
  );
}
