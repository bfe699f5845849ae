import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedText } from "../../engine/program.ts";
import { downloadProgram } from "../../platform/download.ts";
import { type BuiltIn, useGameWords } from "../../platform/game_views.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { storageProblem } from "../../platform/store/store.ts";
import { type Choice, MenuDialog } from "../../platform/ui/choice_list.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import {
  CHECK,
  COPY,
  DOWNLOAD,
  FOLDER,
  HISTORY,
  MORE,
  OPEN,
  PLUS,
  UPLOAD,
} from "../../platform/ui/icons.ts";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import type { Origin } from "./bot_picker.tsx";
import type { Draft } from "./draft.ts";
import { createProgram, freeName } from "./library.ts";
import { MAX_NAME_LENGTH, tidyName } from "./names.ts";
import { StorageNotice } from "./storage_notice.tsx";
import { libraryStrings } from "./strings.ts";

interface DraftBarProps {
  draft: Draft;
  builtIns: readonly BuiltIn[];
  /** The text of a new program. */
  blank?: string;
  /** Sets an earlier revision against the present text. */
  onFight?(revision: NamedText): void;
  /** More buttons, such as Share. */
  children?: ComponentChildren;
}

type Showing = "menu" | "revisions" | Origin["from"] | null;

/** The open program's name, whether it is saved, and what can be done with it. */
export function DraftBar({ draft, builtIns, blank, onFight, children }: DraftBarProps): VNode {
  const t = useStrings(libraryStrings);
  const [showing, show] = useState<Showing>(null);
  const close = (): void => show(null);
  const saved = draft.saved.value;
  const isSaved = saved !== undefined && !saved.deleted;
  const isPicking = showing !== null && showing !== "menu" && showing !== "revisions";
  const { BotPicker } = useLazy(isPicking, () => import("./bot_picker.tsx")) ?? {};
  const { RevisionsDialog } =
    useLazy(showing === "revisions", () => import("./revisions_dialog.tsx")) ?? {};

  return (
    <div class="draft-bar">
      <div class="draft-bar-row">
        <div class="draft-bar-name">
          <NameField
            name={draft.name.value}
            onRename={(name) => draft.rename(name)}
            onDone={() => saved && draft.rename(freeName(saved))}
          />
          <SavedState draft={draft} />
        </div>
        {!isSaved && draft.ready.value && (
          <button
            type="button"
            class="button quiet draft-bar-save"
            onClick={() => draft.save()}
          >
            {t.save}
          </button>
        )}
        <IconButton
          shape={FOLDER}
          label={t.open}
          onClick={() => show(isSaved ? "library" : "built-in")}
        />
        <IconButton shape={MORE} label={t.actions} onClick={() => show("menu")} />
        {children}
      </div>
      <StorageNotice />
      {showing === "menu" && <Menu draft={draft} blank={blank ?? ""} show={show} />}
      {showing === "revisions" && RevisionsDialog && (
        <RevisionsDialog
          program={saved}
          onKeep={() => draft.save()}
          onFight={onFight}
          onClose={close}
        />
      )}
      {isPicking && BotPicker && (
        <BotPicker
          game={draft.game}
          builtIns={builtIns}
          startAt={showing}
          onPick={(program, origin) => draft.openPicked(program, origin)}
          onClose={close}
        />
      )}
    </div>
  );
}

function SavedState({ draft }: { draft: Draft }): VNode {
  const t = useStrings(libraryStrings);
  const saved = draft.saved.value;
  const state = !saved
    ? t.copy
    : storageProblem.value === "blocked"
    ? t.waiting
    : storageProblem.value
    ? t.notSaved
    : saved.deleted
    ? t.inBin
    : t.saved;
  const author = draft.author.value;
  return <p class="draft-bar-state">{draft.ready.value && state}{author && ` · ${t.by(author)}`}
  </p>;
}

function Menu(
  { draft, blank, show }: { draft: Draft; blank: string; show(what: Showing): void },
): VNode {
  const site = useSite();
  const t = useStrings(libraryStrings);
  const program = draft.link();
  const newName = useGameWords()(draft.game).newProgram;
  const save = { label: t.save, shape: CHECK, choose: () => draft.save() };
  const choices: Choice[] = [
    ...draft.saved.value?.deleted === false ? [] : [save],
    { label: newName, shape: PLUS, choose: () => draft.openCopy({ name: newName, text: blank }) },
    { label: t.duplicate, shape: COPY, choose: () => draft.open(createProgram(program).id) },
    { label: t.revisions, shape: HISTORY, choose: () => show("revisions") },
    { label: t.importFile, shape: UPLOAD, choose: () => show("outside") },
    { label: t.exportFile, shape: DOWNLOAD, choose: () => downloadProgram(program) },
    { label: t.toLibrary, shape: OPEN, choose: () => location.assign(pageUrl(site, "/library")) },
  ];
  return (
    <MenuDialog
      title={program.name || t.actions}
      choices={choices}
      onClose={() => show(null)}
    />
  );
}

interface NameFieldProps {
  name: string;
  onRename(name: string): void;
  /** Only now can a namesake be given a number, which would spoil a half-typed name. */
  onDone(): void;
}

/** A name that is edited where it stands, and saved as it is typed. A blank one is not taken. */
function NameField({ name, onRename, onDone }: NameFieldProps): VNode {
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
      onBlur={() => {
        if (typed !== null) onDone();
        setTyped(null);
      }}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}
