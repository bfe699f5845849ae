// An editor for taps alone: the program as chips, over the tiles that the level offers.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Span } from "../../engine/diagnostic.ts";
import type { Problem } from "../../platform/editor/editor_props.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { GRID, KEYBOARD, UNDO } from "../../platform/ui/icons.ts";
import { undoByKey, UndoHistory } from "../../platform/undo.ts";
import type { Attempt } from "./attempt.tsx";
import { levelStrings } from "./screen_strings.ts";
import { type Chip, chipsOf, isLabel, rowsOf, withoutChip, withTile } from "./tiles.ts";

const BACKSPACE = "M9 6h11v12H9l-5.5-6zM12 9.5l5 5M17 9.5l-5 5";
const UNDO_DEPTH = 200;

interface TileEditorProps {
  attempt: Attempt;
  tiles: readonly string[];
  /** What begins a comment in the game's text. */
  comment: string;
  /** A last command, such as a stop, that new tiles go before unless the player says otherwise. */
  ending?: string;
  problems: readonly Problem[];
  /** The running command. */
  lit?: Span | null;
  /** One line on what a chip does. */
  explain(chip: Chip): string | undefined;
  onType(): void;
}

export function TileEditor(props: TileEditorProps): VNode {
  const { attempt: { text, edit, documentId }, tiles, lit } = props;
  const t = useStrings(levelStrings);
  const [history] = useState(() => new UndoHistory<{ text: string; caret: number }>(UNDO_DEPTH));
  // How many chips stand before the caret, in the text for which it was set.
  const [placed, setPlaced] = useState<{ text: string; caret: number }>();
  const chips = chipsOf(text, tiles, props.comment);
  const end = chips.length - Number(chips.length > 0 && chips.at(-1)!.text === props.ending);
  const caret = placed?.text === text ? placed.caret : end;
  const chosen = chips[caret - 1];
  const error = props.problems.find(({ severity }) => severity === "error");
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => history.clear(), [documentId]);
  useEffect(() => {
    box.current!.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [text, caret]);

  const show = (state: typeof placed): void => {
    if (!state) return;
    setPlaced(state);
    edit(state.text);
  };
  const change = (changed: string, moved: number): void => {
    history.record({ text, caret });
    show({ text: changed, caret: moved });
  };
  const add = (tile: string): void => change(withTile(text, chips, caret, tile), caret + 1);
  const undo = (): void => show(history.undo());
  const covers = (span: Span | null | undefined, { from, to }: Chip): boolean =>
    !!span && span.from < to && from < span.to;

  const drawChip = (chip: Chip): VNode => (
    <button
      key={chips.indexOf(chip)}
      type="button"
      class="chip"
      data-label={isLabel(chip.text)}
      data-lit={covers(lit, chip)}
      data-wrong={covers(error?.span, chip)}
      aria-pressed={chip === chosen}
      onClick={() => setPlaced({ text, caret: chips.indexOf(chip) + 1 })}
    >
      {chip.text}
    </button>
  );
  const start = (
    <button
      type="button"
      class="chip chip-start"
      aria-label={t.beginning}
      aria-pressed={caret === 0}
      onClick={() => setPlaced({ text, caret: 0 })}
    />
  );
  const rows = rowsOf(chips);
  return (
    <div class="tile-editor" onKeyDown={(event) => undoByKey(event, { undo })}>
      <div ref={box} class="tile-program" role="group" aria-label={t.program} translate={false}>
        {(rows.length > 0 ? rows : [[]]).map((row, index) => (
          <div key={index}>{index === 0 && start}{row.map(drawChip)}</div>
        ))}
      </div>
      <div class="tile-buttons">
        <IconButton
          shape={BACKSPACE}
          label={t.remove}
          disabled={!chosen}
          onClick={() => change(withoutChip(text, chosen), caret - 1)}
        />
        <IconButton shape={UNDO} label={t.undo} disabled={!history.canUndo.value} onClick={undo} />
      </div>
      <p class="tile-note" data-wrong={chips.length > 0 && !!error} aria-live="polite">
        {chips.length === 0 ? t.empty : error?.message ?? (chosen && props.explain(chosen))}
      </p>
      <div class="tile-palette" role="group" aria-label={t.tiles}>
        {tiles.map((tile) => (
          <button
            key={tile}
            type="button"
            class="chip"
            data-label={isLabel(tile)}
            translate={false}
            onClick={() => add(tile)}
          >
            {tile}
          </button>
        ))}
        <IconButton shape={KEYBOARD} label={t.type} onClick={props.onType} />
      </div>
    </div>
  );
}

/** The text editor in a level, with the way back to the tiles if the level has any. */
export function TypedEditor(
  { onTiles, children }: { onTiles?(): void; children: ComponentChildren },
): VNode {
  const t = useStrings(levelStrings);
  return (
    <div class="typed-editor">
      {children}
      {onTiles && <IconButton shape={GRID} label={t.useTiles} onClick={onTiles} />}
    </div>
  );
}
