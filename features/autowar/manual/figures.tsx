// The manual's AutoWar tables and listings, made from the data that the game itself uses.
import type { ComponentChildren, VNode } from "preact";
import { RESCUER_PARTS } from "../../../content/examples/autowar/armies.ts";
import { program } from "../../../content/examples/autowar/stage.ts";
import { chapters } from "../../../content/levels/autowar/chapters.ts";
import { COMMANDS, type Letter, LETTERS } from "../../../engine/autowar/commands.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { levelPath } from "../../levels/campaign/paths.ts";
import { H3, Link, Table } from "../../manual/prose.tsx";
import { commandHelp, timeInWords } from "../command_strings.ts";
import { autowarKit } from "../example/kit.tsx";

const en = {
  commands: "Commands",
  command: "Command",
  effect: "Effect",
  time: "Time",
  units: "Units",
  energy: "Energy",
  jumps: "Jumps",
  jumpsWhen: (condition: string): string => `Jumps ${condition}.`,
  example: "Example",
  levels: "Levels of the campaign that practise this page:",
};

const ru: typeof en = {
  commands: "Команды",
  command: "Команда",
  effect: "Действие",
  time: "Время",
  units: "Долей",
  energy: "Энергия",
  jumps: "Переход",
  jumpsWhen: (condition) => `Переход — ${condition}.`,
  example: "Пример",
  levels: "Уровни кампании по теме этой страницы:",
};

const strings: Bilingual<typeof en> = { en, ru };

function anchorOf(letter: Letter): string {
  return COMMANDS[letter].name.toLowerCase();
}

/** The letter alone is the command, so it stands out. */
function Name({ letter }: { letter: Letter }): VNode {
  return (
    <span class="command-name" translate={false}>
      <strong>{letter}</strong>
      {COMMANDS[letter].name.slice(1)}
    </span>
  );
}

export function CommandIndex(): VNode {
  return (
    <nav class="row" aria-label={useStrings(strings).commands}>
      {LETTERS.map((letter) => (
        <a key={letter} class="button" href={`#${anchorOf(letter)}`}>
          <Name letter={letter} />
        </a>
      ))}
    </nav>
  );
}

export interface CommandProps {
  letter: Letter;
  /** Shows the example that has this id. */
  example(id: string): VNode;
  children?: ComponentChildren;
}

/**
 * An entry of the reference: the table's facts, the page's own remarks, and the command's scene.
 */
export function Command({ letter, example, children }: CommandProps): VNode {
  const t = useStrings(strings);
  const help = commandHelp(letter, useSite().lang);
  return (
    <>
      <H3 id={anchorOf(letter)}>
        <Name letter={letter} />
      </H3>
      <p>{help.summary}</p>
      <dl class="command-facts">
        {(["time", "energy", "jumps", "example"] as const).map((fact) => (
          <div key={fact}>
            <dt>{t[fact]}</dt>
            <dd>{fact === "example" ? <code>{help.example}</code> : help[fact]}</dd>
          </div>
        ))}
      </dl>
      {children}
      {example(`autowar/command-${anchorOf(letter)}`)}
    </>
  );
}

export function TimeTable(): VNode {
  const t = useStrings(strings);
  const { lang } = useSite();
  const byCost = [...Map.groupBy(LETTERS, (letter) => COMMANDS[letter].units)];
  return (
    <Table>
      <thead>
        <tr>
          <th>{t.time}</th>
          <th>{t.units}</th>
          <th>{t.commands}</th>
        </tr>
      </thead>
      <tbody>
        {byCost.map(([units, letters]) => (
          <tr key={units}>
            <td class="command-time">{timeInWords(units, lang)}</td>
            <td>{units}</td>
            <td>
              {letters.map((letter) => (
                <>
                  <code>{COMMANDS[letter].name}</code>
                  {" "}
                </>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function CommandTable(): VNode {
  const t = useStrings(strings);
  const { lang } = useSite();
  return (
    <Table>
      <thead>
        <tr>
          <th>{t.command}</th>
          <th>{t.units}</th>
          <th>{t.effect}</th>
        </tr>
      </thead>
      <tbody class="command-rows">
        {LETTERS.map((letter) => {
          const { example, summary, energy, jumps } = commandHelp(letter, lang);
          return (
            <tr key={letter}>
              <td>
                <Name letter={letter} />
                <samp>{example}</samp>
              </td>
              <td>{COMMANDS[letter].units}</td>
              <td>
                {summary} {energy !== "0" && `${t.energy}: ${energy}. `}
                {!COMMANDS[letter].needsLabel && <em>{t.jumpsWhen(jumps)}</em>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

/** A piece of the very text that the walk-through's examples run. */
export function RescuerPart({ name }: { name: keyof typeof RESCUER_PARTS }): VNode {
  const text = program(...RESCUER_PARTS[name])[useSite().lang];
  return (
    <div class="example-listing" tabIndex={0}>
      <autowarKit.Listing text={text.trimEnd()} />
    </div>
  );
}

/** Links to the levels that name this page as their lesson, in the campaign's order. */
export function CampaignLevels({ page }: { page: string }): VNode {
  const t = useStrings(strings);
  const { lang } = useSite();
  const levels = chapters.flatMap(({ levels }) => Object.entries(levels))
    .filter(([, { manual }]) => manual.split("#")[0] === page);
  if (levels.length === 0) throw new Error(`No level practises the page “${page}”`);
  return (
    <>
      <p>{t.levels}</p>
      <ul>
        {levels.map(([slug, { title }]) => (
          <li key={slug}>
            <Link href={levelPath(`autowar/${slug}`)}>{title[lang]}</Link>
          </li>
        ))}
      </ul>
    </>
  );
}
