// A robot's state in the inspector: its numbers, its memory and its family.
import type { ComponentChildren, VNode } from "preact";
import { type Letter, TICK_UNITS } from "../../../engine/autowar/commands.ts";
import { RULES } from "../../../engine/autowar/rules.ts";
import type { Address, RobotReport, RobotState } from "../../../engine/autowar/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { cellAt } from "../board/torus.ts";
import { autowarBoardStrings } from "../board/view.ts";
import type { Debugger } from "./debugger.ts";
import { ShortList } from "./short_list.tsx";
import { autowarDebuggerStrings } from "./strings.ts";

interface RobotGaugesProps {
  state: RobotState;
  /** Leaves out the variables whose letters are not among these. */
  used?: ReadonlySet<unknown>;
}

/** The numbers that a robot's program can read, and the time that it has. */
export function RobotGauges({ state, used }: RobotGaugesProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { energy, unitsLeft, registers: [X, Y, Z], sensors: { D, M, N } } = state;
  const variables = Object.entries({ X, Y, Z, D, M, N }) as [keyof typeof t.variables, number][];
  return (
    <dl class="robot-gauges">
      <Gauge label={t.energy} text={String(energy)} value={energy} max={RULES.maxEnergy} />
      <Gauge
        label={t.timeLeft}
        text={t.units(unitsLeft, TICK_UNITS)}
        value={unitsLeft}
        max={TICK_UNITS}
      />
      {variables.filter(([name]) => used?.has(name) ?? true).map(([name, value]) => (
        <div key={name} class="robot-variable" translate={false} title={t.variables[name]}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Gauge(
  { label, text, value, max }: { label: string; text: string; value: number; max: number },
): VNode {
  return (
    <div class="robot-gauge">
      <dt>{label}</dt>
      <dd>
        {text}
        <progress aria-hidden="true" value={value} max={max} />
      </dd>
    </div>
  );
}

/** An old robot may have dozens; the youngest come first. */
const CHILDREN_SHOWN = 8;

/** What a robot remembers, and its family. */
export function RobotFacts({ debug, report }: { debug: Debugger; report: RobotReport }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { facings } = useStrings(autowarBoardStrings);
  const { state, parent, bornAt, children, divisions } = report;
  const link = (robot: number): VNode => <RobotLink key={robot} debug={debug} robot={robot} />;

  return (
    <dl class="robot-facts">
      <MemoryFacts debug={debug} state={state} />
      <Fact name={t.radio}>{state.radioRange ?? t.none}</Fact>
      <Fact name={t.place}>{t.placeIs(coordinates(debug, state.cell), facings[state.facing])}</Fact>
      <Fact name={t.parent}>
        {parent === null ? t.founder : (
          <>
            {link(parent)} <span class="muted">{t.divided(bornAt + 1)}</span>
          </>
        )}
      </Fact>
      <Fact name={t.children}>
        {children.length === 0 && <span>{t.none}</span>}
        <ShortList
          key={report.id}
          items={children.toReversed()}
          length={CHILDREN_SHOWN}
          show={link}
        />
        {divisions > children.length && <span class="muted">{t.outOf(divisions)}</span>}
      </Fact>
    </dl>
  );
}

interface MemoryFactsProps {
  debug: Debugger;
  state: RobotState;
  /** Leaves out what none of these commands can fill. */
  used?: ReadonlySet<unknown>;
}

export function MemoryFacts({ debug, state, used }: MemoryFactsProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { stack, message, pointer, steering } = state;
  const uses = (...letters: Letter[]): boolean => !used || letters.some((one) => used.has(one));
  return (
    <>
      {uses("C", "H") && (
        <Fact name={t.stack}>{stack.length ? <CallStack stack={stack} /> : t.stackEmpty}</Fact>
      )}
      {uses("S") && (
        <Fact name={t.message}>
          {message
            ? (
              <>
                <code>{message.label}</code> {t.from}{" "}
                <RobotLink debug={debug} robot={message.sender} />{" "}
                {coordinates(debug, message.source)}
              </>
            )
            : t.none}
        </Fact>
      )}
      {uses("O", "H") && (
        <Fact name={t.pointer}>
          {pointer === null ? t.none : t.pointerIs(coordinates(debug, pointer), steering)}
        </Fact>
      )}
    </>
  );
}

function coordinates({ arena }: Debugger, cell: number): string {
  const { x, y } = cellAt(cell, arena.scenario.peek()!.size);
  return `(${x}, ${y})`;
}

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The latest return first. A run of one address, which an unanswered HEAR piles up, is counted. */
function CallStack({ stack }: { stack: readonly Address[] }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const runs: { address: Address; count: number }[] = [];
  for (const address of stack) {
    if (runs[0]?.address.command === address.command) runs[0].count++;
    else runs.unshift({ address, count: 1 });
  }
  return (
    <>
      {runs.map(({ address: { label, offset }, count }, index) => (
        <span key={index}>
          {index > 0 && "← "}
          <code>{label ?? `(${t.programStart})`}{offset > 0 && `+${offset}`}</code>
          {count > 1 && ` ×${count}`}
        </span>
      ))}
    </>
  );
}

function RobotLink({ debug, robot }: { debug: Debugger; robot: number }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  return (
    <button
      type="button"
      class="robot-link"
      onClick={() => debug.arena.selected.value = robot}
    >
      {t.robot(robot)}
    </button>
  );
}
