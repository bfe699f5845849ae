import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../engine/descriptors.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { type BuiltIn, useGames, useGameWords } from "../../platform/game_views.ts";
import { formatWhen } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { type Choice, ChoiceList } from "../../platform/ui/choice_list.tsx";
import { ChooseFiles } from "../../platform/ui/choose_files.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { PasteField } from "../../platform/ui/paste_field.tsx";
import { Tabs } from "../../platform/ui/tabs.tsx";
import { ProblemText } from "../links/problem_text.tsx";
import { loadLibrary, savedPrograms } from "./library.ts";
import { LongChoiceList, useShowMore } from "./long_list.tsx";
import type { SavedProgram } from "./records.ts";
import { SearchField, searchPrograms } from "./search.tsx";
import { credit, libraryStrings } from "./strings.ts";

/** Where a picked program came from: the library and built-in lists give its id. */
export type Origin = { from: "built-in" | "library"; id: string } | {
  from: "outside";
  author?: string;
};

type Pick = (program: NamedText, origin: Origin) => void;

interface BotPickerProps {
  game: GameId;
  builtIns: readonly BuiltIn[];
  /** True unless given, so the picker can also simply be rendered when it is wanted. */
  open?: boolean;
  title?: string;
  startAt?: Origin["from"];
  /** Also called after a pick. */
  onClose(): void;
  /** The text may have mistakes in it. */
  onPick: Pick;
}

/** With more programs than this, the list gets a search field. */
const SEARCH_FROM = 6;

export function BotPicker({ open = true, ...props }: BotPickerProps): VNode | null {
  return open ? <PickerDialog {...props} /> : null;
}

function PickerDialog({ game, builtIns, title, startAt, onClose, onPick }: BotPickerProps): VNode {
  const { lang } = useSite();
  const t = useStrings(libraryStrings);
  const { chooseProgram } = useGameWords()(game);
  const [tab, setTab] = useState<string>(startAt ?? "built-in");
  useEffect(() => void loadLibrary(), []);

  const pick: Pick = ({ name, text }, origin) => {
    onPick({ name, text }, origin);
    onClose();
  };
  const ours = builtIns.map(({ id, name, summary, text }) => ({
    label: name[lang],
    detail: summary[lang],
    choose: () => pick({ name: name[lang], text: text[lang] }, { from: "built-in", id }),
  }));
  const tabs = [
    { id: "built-in", label: t.builtIn, content: <ChoiceList choices={ours} /> },
    { id: "library", label: t.yours, content: <FromLibrary game={game} onPick={pick} /> },
    { id: "outside", label: t.fromOutside, content: <FromOutside game={game} onPick={pick} /> },
  ];
  return (
    <Dialog title={title ?? chooseProgram} onClose={onClose}>
      <div class="bot-picker">
        <Tabs label={chooseProgram} tabs={tabs} active={tab} onChange={setTab} />
      </div>
    </Dialog>
  );
}

function FromLibrary({ game, onPick }: { game: GameId; onPick: Pick }): VNode {
  const { lang } = useSite();
  const t = useStrings(libraryStrings);
  const [query, setQuery] = useState("");
  const programs = savedPrograms(game);
  const choiceOf = (program: SavedProgram): Choice => ({
    label: program.name,
    detail: [credit(program, lang), formatWhen(program.editedAt, lang)].filter(Boolean).join(" · "),
    choose: () => onPick(program, { from: "library", id: program.id }),
  });
  const [found, more] = useShowMore(searchPrograms(programs, query, useGames()), query);
  return (
    <div class="stack">
      {programs.length > SEARCH_FROM && <SearchField query={query} onChange={setQuery} />}
      {found.length > 0
        ? <ChoiceList choices={found.map(choiceOf)} />
        : <p class="muted">{programs.length > 0 ? t.nothingFound : t.nothingSaved}</p>}
      {more}
    </div>
  );
}

function FromOutside({ game, onPick }: { game: GameId; onPick: Pick }): VNode {
  const t = useStrings(libraryStrings);
  const { lang } = useSite();
  const [offered, setOffered] = useState<Parsed<Program[]> | null>(null);
  const pick = (program: Program): void =>
    onPick(program, { from: "outside", author: program.author });

  async function read(source: File | string): Promise<void> {
    const { programsOffered } = await import("./offered.ts");
    const found = await programsOffered(game, source, t.pasted);
    if (found.ok && found.value.length === 1) pick(found.value[0]);
    else setOffered(found);
  }

  if (offered?.ok) {
    const choiceOf = (one: Program): Choice => ({
      label: one.name,
      detail: credit(one, lang),
      choose: () => pick(one),
    });
    return (
      <div class="stack">
        <p role="status">{t.whichOne}</p>
        <LongChoiceList items={offered.value} choiceOf={choiceOf} />
      </div>
    );
  }
  return (
    <div
      class="stack"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        read(file);
      }}
    >
      <ChooseFiles label={t.chooseFile} onChoose={([file]) => read(file)} />
      <PasteField label={t.pasteLabel} action={t.usePasted} onSubmit={read} />
      {offered && (
        <Notice tone="danger">
          <ProblemText diagnostics={offered.diagnostics} />
        </Notice>
      )}
    </div>
  );
}
