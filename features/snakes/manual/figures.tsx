import type { ComponentChildren, VNode } from "preact";
import type { NotedCard } from "../../../content/examples/snakes/drawing.ts";
import { ELEMENTS, GROUPS, isOrGroup, mirror, type Test } from "../../../engine/snakes/card.ts";
import { DIRECTIONS } from "../../../engine/snakes/geometry.ts";
import { ANY_WORD, cellWord, HEAD_WORD } from "../../../engine/snakes/symbols.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Table } from "../../manual/prose.tsx";
import { cardSentence } from "../card_sentence.ts";
import { CardView } from "../card_view.tsx";
import { cardEditorStrings } from "../editor/strings.ts";
import { GroupGlyph, HeadGlyph, TestGlyph, Tile } from "../glyphs.tsx";
import { snakeFigureStrings } from "./strings.ts";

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
  const t = useStrings(snakeFigureStrings);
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
  const t = useStrings(snakeFigureStrings);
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

/** The eight ways in which one card is laid on the field. */
export function Layings({ of }: { of: NotedCard }): VNode {
  const t = useStrings(snakeFigureStrings);
  const card = of[useSite().lang];
  return (
    <div class="snake-figures" data-layings>
      {[false, true].flatMap((mirrored) =>
        DIRECTIONS.map((direction) => (
          <figure key={`${direction}${mirrored}`} data-direction={direction}>
            <CardView card={mirrored ? mirror(card) : card} />
            <figcaption>{mirrored ? t.mirrored(t.ways[direction]) : t.ways[direction]}</figcaption>
          </figure>
        ))
      )}
    </div>
  );
}
