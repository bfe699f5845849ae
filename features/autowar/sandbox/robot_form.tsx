import type { VNode } from "preact";
import { REGISTERS } from "../../../engine/autowar/commands.ts";
import { FACINGS, RULES } from "../../../engine/autowar/rules.ts";
import type { Registers } from "../../../engine/autowar/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { DOWN, LEFT, RIGHT, TRASH, UP } from "../../../platform/ui/icons.ts";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { autowarBoardStrings } from "../board/view.ts";
import type { Sandbox } from "./sandbox.ts";
import { autowarSandboxStrings } from "./strings.ts";

const ARROWS = [UP, RIGHT, DOWN, LEFT];
const REGISTER_RANGE = { min: -(2 ** 31), max: 2 ** 31 - 1 };

/** The selected robot or, with none, the one that will be placed next. */
export function RobotForm({ sandbox }: { sandbox: Sandbox }): VNode {
  const t = useStrings(autowarSandboxStrings);
  const { facings } = useStrings(autowarBoardStrings);
  const selected = sandbox.selected.value;
  const robot = sandbox.robots.value[selected ?? -1];
  const { team, facing, energy, registers } = sandbox.edited.value;
  const arrows = FACINGS.map((value, index) => ({
    value,
    label: (
      <>
        <Icon shape={ARROWS[index]} />
        <span class="visually-hidden">{facings[index]}</span>
      </>
    ),
  }));

  return (
    <section class="sandbox-robot">
      <header>
        <h2>
          <TeamMark team={team} />{" "}
          {selected === null ? t.next : t.selected(selected, robot.x, robot.y)}
        </h2>
        <IconButton
          shape={TRASH}
          label={t.remove}
          shortcut="Delete"
          disabled={selected === null}
          onClick={() => sandbox.removeSelected()}
        />
      </header>
      <div class="sandbox-pair">
        <Segmented
          label={t.facing}
          options={arrows}
          value={facing}
          onChange={(facing) => sandbox.change({ facing })}
        />
        <NumberField
          key={selected}
          label={t.energy}
          value={energy}
          min={1}
          max={RULES.maxEnergy}
          onChange={(energy) => sandbox.change({ energy })}
        />
      </div>
      <input
        type="range"
        aria-label={t.energy}
        min={1}
        max={RULES.maxEnergy}
        value={energy}
        onInput={(event) => sandbox.change({ energy: event.currentTarget.valueAsNumber })}
      />
      <div class="sandbox-registers">
        {REGISTERS.map((name, index) => (
          <NumberField
            key={`${selected} ${name}`}
            label={t.register(name)}
            value={registers[index]}
            {...REGISTER_RANGE}
            onChange={(value) =>
              sandbox.change({ registers: registers.with(index, value) as Registers })}
          />
        ))}
      </div>
    </section>
  );
}
