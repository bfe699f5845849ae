// The manual's pictures of cards and of their editor, and its tables of their signs.
import type { ComponentChildren, VNode } from "preact";
import { type NotedCard, textOf } from "../../../content/examples/snakes/drawing.ts";
import {
  type Element,
  ELEMENTS,
  GROUPS,
  isOrGroup,
  mirror,
  type Test,
} from "../../../engine/snakes/card.ts";
import { DIRECTIONS } from "../../../engine/snakes/geometry.ts";
import { ANY_WORD, cellWord, HEAD_WORD } from "../../../engine/snakes/symbols.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Table } from "../../manual/prose.tsx";
import { cardSentence } from "../card_sentence.ts";
import { CardView } from "../card_view.tsx";
import { SnakeDocument } from "../editor/snake_document.ts";
import { SnakeEditor } from "../editor/snake_editor.tsx";
import { cardEditorStrings } from "../editor/strings.ts";
import { GroupGlyph, HeadGlyph, TestGlyph, Tile } from "../glyphs.tsx";

const en = {
  cell: "Cell",
  sign: "Sign",
  matches: "What must be on the field",
  head: "The head of your snake",
  any: "Anything: this cell is not checked",
  not: "Anything except a wall",
  elements: {
    empty: "A cell with nothing in it",
    wall: "A cell outside the field",
    ownBody: "A cell between your snake's head and tail",
    ownTail: "Your snake's last cell",
    enemyHead: "The head of any living enemy",
    enemyBody: "A cell between an enemy's head and tail",
    enemyTail: "Any enemy's last cell, or a scrap",
  } as Record<Element, string>,
  group: "Group",
  holds: "The group matches when",
  allCells: "All its cells match",
  oneCell: "At least one of its cells matches",
  directions: ["North", "East", "South", "West"],
  mirrored: (direction: string): string => `${direction}, mirrored`,
  editor: "The card editor, with its parts numbered from 1 to 8",
  onlyPicture: "The card editor. This is only a picture, so its buttons do nothing.",
};

const ru: typeof en = {
  cell: "Клетка",
  sign: "Знак",
  matches: "Что должно быть на поле",
  head: "Голова вашей змеи",
  any: "Что угодно: клетка не проверяется",
  not: "Что угодно, кроме стены",
  elements: {
    empty: "Клетка, в которой ничего нет",
    wall: "Клетка за краем поля",
    ownBody: "Клетка между головой и хвостом вашей змеи",
    ownTail: "Последняя клетка вашей змеи",
    enemyHead: "Голова любого живого соперника",
    enemyBody: "Клетка между головой и хвостом соперника",
    enemyTail: "Последняя клетка соперника или огрызок",
  },
  group: "Группа",
  holds: "Группа совпала, если",
  allCells: "Совпали все её клетки",
  oneCell: "Совпала хотя бы одна её клетка",
  directions: ["Север", "Восток", "Юг", "Запад"],
  mirrored: (direction) => `${direction}, зеркально`,
  editor: "Редактор карточек. Его части пронумерованы от 1 до 8",
  onlyPicture: "Редактор карточек. Это только рисунок, кнопки на нём не нажимаются.",
};

const strings: Bilingual<typeof en> = { en, ru };

interface LegendRow {
  glyph: ComponentChildren;
  name: string;
  sign: string;
  meaning: string;
}

function Legend({ headings, rows }: { headings: string[]; rows: LegendRow[] }): VNode {
  return (
    <Table>
      <thead>
        <tr>{headings.map((heading) => <th key={heading}>{heading}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map(({ glyph, name, sign, meaning }) => (
          <tr key={sign}>
            <td>
              <span class="snake-legend-name">
                <Tile>{glyph}</Tile>
                {name}
              </span>
            </td>
            <td>
              <code>{sign}</code>
            </td>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** All that a cell of a card can hold, under the names that the editor uses. */
export function CellLegend(): VNode {
  const t = useStrings(strings);
  const { tools, any, negated } = useStrings(cardEditorStrings);
  const row = (test: Test, name: string, meaning: string): LegendRow => ({
    glyph: <TestGlyph test={test} />,
    name,
    sign: cellWord(test),
    meaning,
  });
  const rows = [
    { glyph: <HeadGlyph join="and" />, name: tools.head, sign: HEAD_WORD, meaning: t.head },
    { glyph: null, name: any, sign: ANY_WORD, meaning: t.any },
    ...ELEMENTS.map((element) =>
      row({ element, negated: false, group: 1 }, tools[element], t.elements[element])
    ),
    row({ element: "wall", negated: true, group: 1 }, negated(tools.wall.toLowerCase()), t.not),
  ];
  return <Legend headings={[t.cell, t.sign, t.matches]} rows={rows} />;
}

export function GroupLegend(): VNode {
  const t = useStrings(strings);
  const { groupNames } = useStrings(cardEditorStrings);
  const rows = GROUPS.map((group) => ({
    glyph: <GroupGlyph group={group} />,
    name: groupNames[group].replace(/^./, (first) => first.toUpperCase()),
    sign: cellWord({ element: "enemyTail", negated: false, group }),
    meaning: isOrGroup(group) ? t.oneCell : t.allCells,
  }));
  return <Legend headings={[t.group, t.sign, t.holds]} rows={rows} />;
}

/** Cards side by side, each over its note. */
export function Cards({ of }: { of: NotedCard[] }): VNode {
  const { lang } = useSite();
  return (
    <div class="snake-figures">
      {of.map(({ [lang]: card }) => (
        <figure key={card.note}>
          <CardView card={card} label={cardSentence(card, lang)} />
          <figcaption>{card.note}</figcaption>
        </figure>
      ))}
    </div>
  );
}

/** The real editor as a picture: nothing hydrates it. The style sheet numbers its parts. */
export function EditorPicture({ of }: { of: NotedCard[] }): VNode {
  const t = useStrings(strings);
  const doc = new SnakeDocument(textOf(...of)[useSite().lang], () => {});
  return (
    <figure class="editor-picture">
      <figcaption>{t.onlyPicture}</figcaption>
      <div role="img" aria-label={t.editor}>
        <div inert>
          <SnakeEditor doc={doc} />
        </div>
      </div>
    </figure>
  );
}

/** The eight ways in which one card is placed on the field. */
export function Placements({ of }: { of: NotedCard }): VNode {
  const t = useStrings(strings);
  const card = of[useSite().lang];
  return (
    <div class="snake-figures" data-placements>
      {[false, true].flatMap((mirrored) =>
        DIRECTIONS.map((direction) => (
          <figure key={`${direction}${mirrored}`} data-direction={direction}>
            <CardView card={mirrored ? mirror(card) : card} />
            <figcaption>
              {mirrored ? t.mirrored(t.directions[direction]) : t.directions[direction]}
            </figcaption>
          </figure>
        ))
      )}
    </div>
  );
}
