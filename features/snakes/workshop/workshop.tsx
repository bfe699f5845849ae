import { effect, untracked, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ArenaBoardProps } from "../../../platform/arena/arena_board.tsx";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { BUG, GRID } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import { usePageUndo } from "../../../platform/undo.ts";
import { LazyLevelMaker, MakeLevelButton } from "../../homework/make_level.tsx";
import type { Draft } from "../../library/draft.ts";
import { useWorkshop } from "../../workshop/use_workshop.ts";
import type { Workshop } from "../../workshop/workshop.ts";
import { WorkshopShell } from "../../workshop/workshop_shell.tsx";
import { snakesBoard, snakesBoardStrings } from "../board/view.ts";
import { Debugger, ExplanationLoader, TABS } from "../debugger/debugger.ts";
import { DebuggerPanel } from "../debugger/debugger_panel.tsx";
import { MoveCaption } from "../debugger/move_report.tsx";
import { explainedField } from "../debugger/placed_card.ts";
import { type SnakeDocument, useSnakeDocument } from "../editor/snake_document.ts";
import { useDecidingCard, useLiveEditor } from "../editor/snake_editor.tsx";
import { isStillLocked } from "../locks.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { isFromGamos, snakesViews } from "../views.ts";
import { snakesShortcuts } from "./shortcuts.ts";
import { snakesWorkshopStrings } from "./strings.ts";

export function SnakesWorkshop(): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { lang } = useSite();
  const workshop = useWorkshop<SnakesTypes>(snakesViews);
  const { draft } = workshop;
  const doc = useSnakeDocument(draft.text.value, (text) => draft.edit(text));
  const debug = useMemo(() => new Debugger(workshop, doc), []);
  const sandbox = useMemo(() => new Sandbox(debug), []);
  useEffect(() => debug.followBreakpoints(), []);
  useEffect(() => debug.followSelection(), []);
  useEffect(() => sandbox.followOpponents(), []);
  useEffect(() => keepSameName(draft, doc), []);
  const { SandboxPanel } =
    useLazy(workshop.tab.value === TABS.sandbox, () => import("../sandbox/sandbox_panel.tsx")) ??
      {};

  return (
    <>
      <WorkshopShell
        workshop={workshop}
        blank=""
        board={boardProps(debug, sandbox)}
        measure={({ standing }, snake) => snakesBoardStrings[lang].length(standing.sizes[snake])}
        showSetback={(after) => debug.findSetback(after)}
        coach={{
          loadViews: async () => (await import("../coach/views.ts")).snakesCoach,
          // Otherwise the card to see is the one that decides.
          inspect: ({ kind, part }) => debug.explainNext(kind === "unmatched" ? part : null),
        }}
        tabs={[
          {
            id: TABS.cards,
            label: t.tabs.cards,
            content: <CardsPanel debug={debug} />,
            keep: true,
          },
          { id: TABS.why, label: t.tabs.why, icon: BUG, content: <DebuggerPanel debug={debug} /> },
          {
            id: TABS.sandbox,
            label: t.tabs.sandbox,
            icon: GRID,
            content: SandboxPanel && <SandboxPanel sandbox={sandbox} />,
          },
        ]}
        onSetting={(patch) => workshop.configure(patch, "replay")}
        notices={<BestSuggestion workshop={workshop} />}
        setupActions={<MakeLevelButton />}
        shortcuts={snakesShortcuts(debug, lang)}
      />
      <LazyLevelMaker load={() => import("./level_maker.tsx")} source={workshop} />
      <ExplanationLoader debug={debug} />
    </>
  );
}

type BoardProps = Omit<ArenaBoardProps<SnakesTypes>, "arena" | "names">;

/** What the field shows and what a touch on it does, which depend on the open tab. */
function boardProps(debug: Debugger, sandbox: Sandbox): BoardProps {
  const { arena, tab } = debug.workshop;
  const why = debug.onField.value;
  const explained = why && {
    selected: why.snake,
    ...explainedField(why, debug.placed.value, arena.frame.peek()!.picture),
    layer: <MoveCaption debug={debug} why={why} />,
  };
  if (tab.value === TABS.sandbox) {
    return {
      view: snakesBoard,
      ...explained,
      // A stroke shows before its explanation comes.
      picture: null,
      selected: debug.selectedSnake.value,
      onPick: ({ x, y }) => sandbox.press([x, y]),
      onDrag: ({ x, y }) => sandbox.drag([x, y]),
    };
  }
  return {
    view: snakesBoard,
    ...explained,
    onPick: (_, snake) => snake === null ? arena.selected.value = null : debug.explain(snake),
  };
}

function CardsPanel({ debug }: { debug: Debugger }): JSX.Element {
  const { arena, tab } = debug.workshop;
  const isOpen = tab.value === "" || tab.value === TABS.cards;
  usePageUndo(isOpen ? debug.doc : null);
  const lit = useDecidingCard(arena);
  const editor = useLiveEditor(debug.doc, { arena, snake: isOpen ? 0 : null, lit });

  const panel = useRef<HTMLDivElement>(null);
  const editRequests = debug.editRequests.value;
  useEffect(() => {
    if (editRequests === 0) return;
    panel.current!.querySelector<HTMLElement>(".card-strip [aria-pressed=true]")?.focus();
    panel.current!.querySelector(".easel-card")?.scrollIntoView({ block: "nearest" });
  }, [editRequests]);
  return <div ref={panel} class="cards-panel">{editor}</div>;
}

/** Shown while a snake of the Gamos game fights under a rule that it was not made for. */
function BestSuggestion({ workshop }: { workshop: Workshop<SnakesTypes> }): JSX.Element | null {
  const t = useStrings(snakesWorkshopStrings);
  const [declined, setDeclined] = useState<string | null>(null);
  const classic =
    useComputed(() => workshop.teams.value.find(({ text }) => isFromGamos(text))?.name).value;
  if (classic === undefined || classic === declined) return null;
  if (workshop.options.value.choice === "best") return null;
  return (
    <Notice>
      <p>{t.suggestBest(classic)}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => workshop.configure({ choice: "best" })}
        >
          {t.useBest}
        </button>
        <button type="button" class="button" onClick={() => setDeclined(classic)}>
          {t.keepRandom}
        </button>
      </div>
    </Notice>
  );
}

/**
 * A snake has a name in the library and one in its passport. Changing either changes the other,
 * until the returned function is called. Opening a snake changes neither.
 */
export function keepSameName(draft: Draft, doc: SnakeDocument): () => void {
  const read = () => ({
    opening: doc.openings.value,
    passport: doc.snake.value.name.trim(),
    name: draft.name.value,
    id: draft.saved.value?.id,
  });
  let before = untracked(read);
  return effect(() => {
    const [was, now] = [before, before = read()];
    const text = doc.text.peek();
    const isSameSnake = was.opening === now.opening && text === draft.text.peek() &&
      (was.id ?? now.id) === now.id;
    if (!isSameSnake || !now.passport || now.passport === now.name) return;
    // A name that changed together with the text would be taken for another snake.
    if (now.passport !== was.passport) queueMicrotask(() => draft.rename(now.passport));
    else if (now.name !== was.name && doc.parsed.peek().ok && !isStillLocked(text)) {
      doc.editPassport({ name: now.name });
    }
  });
}
