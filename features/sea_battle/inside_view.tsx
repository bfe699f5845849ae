import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addressOf, cellOf, hexByte } from "../../engine/mk61/address.ts";
import { PUBLISHED_MAPS, publishedBit } from "../../engine/mk61/sea_battle/maps.ts";
import {
  type ProgramId,
  type Routine,
  routineAt,
  ROUTINES,
} from "../../engine/mk61/sea_battle/programs.ts";
import type { CalculatorView, RegisterName } from "../../engine/mk61/types.ts";
import { readableValue } from "../../engine/mk61/value_text.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { ValueRow } from "../mk61/register_panel.tsx";
import { insideStrings } from "./inside_strings.ts";
import { marksOf, SeaBoard } from "./sea_board.tsx";
import { useMaps } from "./use_maps.ts";

type Role = keyof typeof insideStrings.en.roles;

const COUNTERS: Record<ProgramId, Partial<Record<RegisterName, Role>>> = {
  own: {
    0: "playerLeft",
    1: "calculatorLeft",
    2: "unfired",
    3: "pass",
    5: "fleet",
    c: "key",
    e: "mapRegister",
  },
  published: { 0: "playerLeft", 1: "calculatorLoop", c: "random", d: "base", e: "mapRegister" },
};

const MAP_REGISTERS: Record<ProgramId, Record<"ships" | "shots", string>> = {
  own: { ships: "6789c", shots: "2c" },
  published: { ships: "2345", shots: "6789" },
};

interface InsideProps {
  /** Undefined before a game. */
  program: ProgramId | undefined;
  view: CalculatorView;
}

/** What the calculator's registers hold, behind a spoiler warning. */
export function InsideView({ program, view }: InsideProps): VNode {
  const t = useStrings(insideStrings);
  const [isShown, setShown] = useState(false);
  return (
    <div class="stack">
      <Notice tone="warning">
        <div class="row sea-spoiler">
          <p>{t.spoiler}</p>
          <button type="button" class="button" onClick={() => setShown(!isShown)}>
            {isShown ? t.hide : t.show}
          </button>
        </div>
      </Notice>
      {isShown && !program && <p class="muted">{t.noGame}</p>}
      {isShown && program && (
        <div class="sea-inside">
          <RegisterMaps program={program} view={view} />
          <Routines program={program} view={view} />
          <Counters program={program} view={view} />
        </div>
      )}
    </div>
  );
}

type PartProps = InsideProps & { program: ProgramId };

function RegisterMaps({ program, view: { registers } }: PartProps): VNode {
  const t = useStrings(insideStrings);
  const { afloat = [], sunk = [], fired = [], nextShot = null } = useMaps(program, registers) ?? {};
  const marks = {
    ships: { ...marksOf(afloat, "ship"), ...marksOf(sunk, "hit") },
    shots: { ...marksOf(fired, "miss"), ...marksOf(nextShot === null ? [] : [nextShot], "aim") },
  };
  return (
    <>
      {(["ships", "shots"] as const).map((map) => (
        <div key={map} class="sea-inside-map">
          <SeaBoard
            owner="enemy"
            title={t[map]}
            marks={marks[map]}
            hintOf={(square) =>
              program === "published"
                ? t.bit(publishedBit(PUBLISHED_MAPS[map], square))
                : undefined}
          />
          <p class="muted">{t[`${map}Help`][program]}</p>
          <dl class="mk61-values">
            {([...MAP_REGISTERS[program][map]] as RegisterName[]).map((name) => (
              <ValueRow key={name} name={`R${name}`} value={registers[name]} />
            ))}
          </dl>
        </div>
      ))}
    </>
  );
}

function Routines({ program, view: { status, counter } }: PartProps): VNode {
  const t = useStrings(insideStrings);
  const current = routineAt(program, cellOf(counter));
  const address = hexByte(counter);
  return (
    <section class="sea-routines">
      <h2>{t.routine}</h2>
      <ol>
        {(Object.entries(ROUTINES[program]) as [Routine, number][]).map(([routine, first]) => (
          <li key={routine} aria-current={routine === current ? "step" : undefined}>
            <code>{hexByte(addressOf(first))}</code> {t.routines[routine]}
          </li>
        ))}
      </ol>
      <p class="muted">
        {status === "running"
          ? t.running(t.routines[current], address)
          : `${t.waiting(address)} ${t.slowDown}`}
      </p>
    </section>
  );
}

function Counters({ program, view: { registers } }: PartProps): VNode {
  const t = useStrings(insideStrings);
  return (
    <section class="sea-counters">
      <h2>{t.counters}</h2>
      <dl>
        {(Object.entries(COUNTERS[program]) as [RegisterName, Role][]).map(([name, role]) => (
          <div key={name}>
            <dt>
              <code>R{name}</code> {t.roles[role]}
            </dt>
            <dd>{readableValue(registers[name]).replace(/^0+(?=\d)/, "")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
