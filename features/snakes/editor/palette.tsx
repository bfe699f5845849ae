import { type Context, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Card, GROUPS, isOrGroup, type Join } from "../../../engine/snakes/card.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { GroupGlyph, HeadGlyph, NotGlyph, TestGlyph, Tile } from "../glyphs.tsx";
import { ERASER } from "../icons.ts";
import { type Brush, paintOf, type Tool } from "./card_edits.ts";
import { cardEditorStrings } from "./strings.ts";

/** In the order of their keys, 1 to 9. */
const TOOLS: readonly Tool[] = [
  "enemyTail",
  "enemyBody",
  "enemyHead",
  "wall",
  "empty",
  "ownTail",
  "ownBody",
  "head",
  "any",
];

/** A level may offer only some: the tools' names, "not" and "groups". The eraser is always there. */
export const OfferedTools: Context<readonly string[] | undefined> = createContext<
  readonly string[] | undefined
>(undefined);

export function useIsOffered(): (tool: string) => boolean {
  const offered = useContext(OfferedTools);
  return (tool) => tool === "any" || (offered?.includes(tool) ?? true);
}

/** The brush to begin with has the first tool on offer. */
export function useFirstBrush(): Brush {
  const offered = useContext(OfferedTools)?.find((tool) => TOOLS.includes(tool as Tool));
  return { tool: offered as Tool ?? TOOLS[0], negated: false, group: null };
}

interface PaletteProps {
  card: Card;
  brush: Brush;
  onChange(brush: Brush): void;
}

export function Palette({ card, brush, onChange }: PaletteProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const isOffered = useIsOffered();
  return (
    <div class="palette" role="group" aria-label={t.palette}>
      {TOOLS.filter(isOffered).map((tool) => (
        <button
          key={tool}
          type="button"
          class="button quiet"
          aria-pressed={tool === brush.tool}
          title={`${t.tools[tool]} (${TOOLS.indexOf(tool) + 1})`}
          onClick={() => onChange({ ...brush, tool })}
        >
          <BrushTile card={card} brush={{ ...brush, tool }} />
          {t.tools[tool]}
        </button>
      ))}
      {isOffered("not") && (
        <button
          type="button"
          class="button quiet"
          aria-pressed={brush.negated}
          title={`${t.notHint} (0)`}
          onClick={() => onChange({ ...brush, negated: !brush.negated })}
        >
          <Tile>
            <GroupGlyph group={1} />
            <NotGlyph />
          </Tile>
          {t.not}
        </button>
      )}
    </div>
  );
}

/** Just what the brush would leave on the card. */
export function BrushTile({ card, brush }: { card: Card; brush: Brush }): JSX.Element {
  const test = paintOf(card, brush);
  if (test) {
    return (
      <Tile>
        <TestGlyph test={test} />
      </Tile>
    );
  }
  if (brush.tool === "head") {
    return (
      <Tile>
        <HeadGlyph join={card.join} />
      </Tile>
    );
  }
  return (
    <Tile>
      <path class="palette-eraser" d={ERASER} />
    </Tile>
  );
}

/** Null for a key that is not one of the palette's. */
export function brushForKey(brush: Brush, event: KeyboardEvent): Brush | null {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (!digit || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (digit === "0") return { ...brush, negated: !brush.negated };
  return { ...brush, tool: TOOLS[Number(digit) - 1] };
}

const JOINS: readonly Join[] = ["and", "or"];

interface GroupPaletteProps {
  brush: Brush;
  onBrush(brush: Brush): void;
  join: Join;
  onJoin(join: Join): void;
}

/** The rest of the palette. While it is folded, the brush has no group. */
export function GroupPalette({ brush, onBrush, join, onJoin }: GroupPaletteProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const groups = GROUPS.map((group) => ({
    value: group,
    label: (
      <>
        <Tile>
          <GroupGlyph group={group} />
        </Tile>
        <span aria-hidden="true">{t.groupKinds[isOrGroup(group) ? "or" : "and"]}</span>
        <span class="visually-hidden">{t.groupNames[group]}</span>
      </>
    ),
  }));
  const joins = JOINS.map((join) => ({
    value: join,
    label: (
      <>
        <Tile>
          <HeadGlyph join={join} />
        </Tile>
        {t.joins[join]}
      </>
    ),
  }));
  return (
    <details
      class="group-palette"
      onToggle={(event) => onBrush({ ...brush, group: event.currentTarget.open ? 1 : null })}
    >
      <summary>{t.groups}</summary>
      <div class="stack">
        <Segmented
          label={t.groupsHelp}
          options={groups}
          value={brush.group ?? 1}
          onChange={(group) => onBrush({ ...brush, group })}
        />
        <Segmented label={t.join} options={joins} value={join} onChange={onJoin} />
      </div>
    </details>
  );
}
