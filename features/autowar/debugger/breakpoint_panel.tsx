import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { type Breakpoint, ROBOT_EVENTS } from "../../../engine/autowar/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE } from "../../../platform/ui/icons.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import { describeBreakpoint } from "./breakpoints.ts";
import type { PanelProps, Scope } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

const SCOPES: Scope[] = ["army", "robot"];

export function BreakpointPanel(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug } = props;
  const team = debug.team.value;
  const robot = useComputed(() => debug.robotInScope(debug.team.value)).value;
  const events = ROBOT_EVENTS.map((kind) => ({ kind, team, robot }) satisfies Breakpoint);
  return (
    <section class="stack" aria-label={t.breakpoints}>
      <h2 class="debugger-heading">{t.breakpoints}</h2>
      {debug.arena.selected.value !== null && (
        <Segmented
          label={t.scope}
          options={SCOPES.map((value) => ({ value, label: t.scopes[value] }))}
          value={debug.scope.value}
          onChange={(scope) => debug.scope.value = scope}
        />
      )}
      <fieldset class="field">
        <legend>
          <TeamMark team={team} /> {t.stopWhen(t.subject(props.names[team], robot))}
        </legend>
        <div class="breakpoint-events">
          {events.map((event) => (
            <button
              key={event.kind}
              type="button"
              class="button"
              aria-pressed={debug.breakpoints.has(event)}
              onClick={() => debug.breakpoints.toggle(event)}
            >
              {t.events[event.kind]}
            </button>
          ))}
        </div>
      </fieldset>
      <p class="muted">{t.howToBreak}</p>
      {debug.breakpoints.size > 0 && <BreakpointList {...props} />}
    </section>
  );
}

function BreakpointList(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { lang } = useSite();
  const { breakpoints } = props.debug;
  return (
    <>
      <ul class="breakpoint-list">
        {breakpoints.items.value.map((breakpoint) => (
          <li key={JSON.stringify(breakpoint)}>
            <TeamMark team={breakpoint.team} />
            <p>
              <WithCode text={describeBreakpoint(breakpoint, props, lang)} />
            </p>
            <IconButton
              shape={CLOSE}
              label={t.remove}
              onClick={() => breakpoints.toggle(breakpoint)}
            />
          </li>
        ))}
      </ul>
      {breakpoints.size > 1 && (
        <button
          type="button"
          class="button"
          onClick={() => breakpoints.clear()}
        >
          {t.removeAll}
        </button>
      )}
    </>
  );
}
