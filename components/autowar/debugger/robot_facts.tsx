import type { ComponentChildren, VNode } from "preact";
import { autowarBoardStrings } from "../../../content/strings/autowar_board.ts";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import type { Address, RobotReport } from "../../../engine/autowar/types.ts";
import type { Debugger } from "../../../services/autowar/debugger.ts";
import { useStrings } from "../../site.tsx";
import { cellAt } from "../board/torus.ts";
import { RobotLink } from "./robot_link.tsx";

/** An old robot may have dozens; the youngest are listed. */
const MOST_CHILDREN = 8;

/** What a robot remembers, and its family. */
export function RobotFacts({ debug, report }: { debug: Debugger; report: RobotReport }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { facings } = useStrings(autowarBoardStrings);
  const { state: { cell, facing, stack, message, pointer, steering, radioRange } } = report;
  const { parent, bornAt, children, divisions } = report;
  const where = (cell: number): string => {
    const { x, y } = cellAt(cell, debug.arena.scenario.peek()!.size);
    return `(${x}, ${y})`;
  };
  const link = (robot: number): VNode => <RobotLink key={robot} debug={debug} robot={robot} />;

  return (
    <dl class="robot-facts">
      <Fact name={t.place}>{t.placeIs(where(cell), facings[facing])}</Fact>
      <Fact name={t.pointer}>
        {pointer === null ? t.none : t.pointerIs(where(pointer), steering)}
      </Fact>
      <Fact name={t.radio}>{radioRange ?? t.none}</Fact>
      <Fact name={t.stack}>{stack.length ? <CallStack stack={stack} /> : t.stackEmpty}</Fact>
      <Fact name={t.message}>
        {message
          ? (
            <>
              <code>{message.label}</code> {t.from} {link(message.sender)} {where(message.source)}
            </>
          )
          : t.none}
      </Fact>
      <Fact name={t.parent}>
        {parent === null ? t.founder : (
          <>
            {link(parent)} <span class="muted">{t.born(bornAt + 1)}</span>
          </>
        )}
      </Fact>
      <Fact name={t.children}>
        {children.length ? children.slice(-MOST_CHILDREN).map(link) : <span>{t.none}</span>}
        {divisions > Math.min(children.length, MOST_CHILDREN) && (
          <span class="muted">{t.outOf(divisions)}</span>
        )}
      </Fact>
    </dl>
  );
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
