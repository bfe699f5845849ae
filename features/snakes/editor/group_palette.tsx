import type { JSX } from "preact";
import { GROUPS, isOrGroup, type Join } from "../../../engine/snakes/card.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { GroupGlyph, HeadGlyph, Tile } from "../glyphs.tsx";
import type { Brush } from "./card_edits.ts";
import { cardEditorStrings } from "./strings.ts";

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
