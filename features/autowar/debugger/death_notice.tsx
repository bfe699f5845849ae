import type { VNode } from "preact";
import type { Death } from "../../../engine/autowar/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import type { Debugger } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";
import { autowarTraceStrings } from "./trace_strings.ts";

interface DeathNoticeProps {
  debug: Debugger;
  robot: number;
  death: Death;
}

export function DeathNotice({ debug: { arena }, robot, death }: DeathNoticeProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const words = useStrings(autowarTraceStrings);
  const { moment, step } = death;
  const killed = step.actor !== robot;
  const visit = (whom: number): void => {
    arena.seek(moment);
    arena.selected.value = whom;
  };
  return (
    <Notice tone="warning">
      <p>
        <WithCode
          text={t.died(moment.tick + 1, killed ? words.befell(step) : words.reason(step))}
        />
      </p>
      <div class="row death-actions">
        <button type="button" class="button" onClick={() => visit(robot)}>{t.lastMoment}</button>
        {killed && (
          <button type="button" class="button" onClick={() => visit(step.actor)}>
            {t.toKiller}
          </button>
        )}
      </div>
    </Notice>
  );
}
