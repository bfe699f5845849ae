import type { VNode } from "preact";
import type { AutoWarSettings } from "../../../engine/autowar/descriptor.ts";
import { SettingFields } from "../../../platform/setting_fields.tsx";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLAY, UNDO } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { usePageUndo } from "../../../platform/undo.ts";
import { teamOptions } from "../../workshop/team_options.tsx";
import { EarlierBattles } from "../../workshop/way_back.tsx";
import { RobotForm } from "./robot_form.tsx";
import type { Sandbox } from "./sandbox.ts";
import { autowarSandboxStrings } from "./strings.ts";

const ERASER = -1;

export function SandboxPanel({ sandbox }: { sandbox: Sandbox }): VNode {
  const t = useStrings(autowarSandboxStrings);
  return (
    <div class="sandbox stack">
      {sandbox.active.value ? <Tools sandbox={sandbox} /> : (
        <Notice>
          <p>{t.underWay}</p>
          <button type="button" class="button" onClick={() => sandbox.rewind()}>{t.rewind}</button>
        </Notice>
      )}
      <StartFromSeen sandbox={sandbox} />
      <EarlierBattles workshop={sandbox.workshop} />
      <SettingFields
        game="autowar"
        values={sandbox.workshop.options.value}
        onChange={(patch) => sandbox.changeSetting(patch as Partial<AutoWarSettings>)}
      />
      <p class="muted">{t.share}</p>
    </div>
  );
}

function Tools({ sandbox }: { sandbox: Sandbox }): VNode {
  const t = useStrings(autowarSandboxStrings);
  const { workshop, erasing } = sandbox;
  usePageUndo(sandbox);
  return (
    <>
      <Segmented
        label={t.tool}
        options={[...teamOptions(workshop.names.value), { value: ERASER, label: t.eraser }]}
        value={erasing.value ? ERASER : sandbox.edited.value.team}
        onChange={(tool) => tool === ERASER ? erasing.value = true : sandbox.chooseArmy(tool)}
      />
      <RobotForm sandbox={sandbox} />
      <div class="row sandbox-actions">
        <button type="button" class="button primary" onClick={() => workshop.arena.play()}>
          <Icon shape={PLAY} /> {t.run}
        </button>
        <button
          type="button"
          class="button"
          disabled={!sandbox.history.canUndo.value}
          onClick={() => sandbox.undo()}
        >
          <Icon shape={UNDO} /> {t.undo}
        </button>
        <button type="button" class="button" onClick={() => sandbox.replace([])}>{t.clear}</button>
        <button
          type="button"
          class="button"
          disabled={!workshop.hasDrawnStart}
          onClick={() => sandbox.replace()}
        >
          {t.standard}
        </button>
      </div>
      <p class="muted">
        {t.help} <span class="sandbox-keyboard">{t.keyboard}</span>
      </p>
    </>
  );
}

function StartFromSeen({ sandbox }: { sandbox: Sandbox }): VNode | null {
  const t = useStrings(autowarSandboxStrings);
  const seen = sandbox.seen.value;
  return seen && (
    <div class="field">
      <button type="button" class="button" onClick={() => sandbox.startFromSeen()}>
        {t.fromSeen(seen.moment.tick)}
      </button>
      <p class="muted">{t.seenHelp}</p>
    </div>
  );
}
