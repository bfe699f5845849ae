import type { VNode } from "preact";
import type { SettingValue } from "../engine/descriptor.ts";
import {
  type AnySettings,
  BATTLE_DESCRIPTORS,
  type BattleGameId,
  type SettingName,
} from "../engine/descriptors.ts";
import { useGame } from "./game_views.ts";
import { useStrings } from "./site_context.tsx";
import { NumberField } from "./ui/number_field.tsx";
import { Segmented } from "./ui/segmented.tsx";

interface SettingFieldsProps {
  game: BattleGameId;
  values: AnySettings;
  onChange(patch: AnySettings): void;
  /** With a line under each field that says what its value means. */
  explained?: boolean;
}

/** A field for each setting in a game's descriptor. */
export function SettingFields({ game, values, onChange, explained }: SettingFieldsProps): VNode {
  const words = useStrings(useGame(game).words).settings;
  const fields = Object.entries(BATTLE_DESCRIPTORS[game].settings).map(([name, setting]) => {
    const { label, option = String, explain } = words[name];
    const value = values[name as SettingName] ?? setting.default;
    const change = (value: SettingValue): void => onChange({ [name]: value });
    return (
      <div key={name} class="field setting">
        {"values" in setting
          ? (
            <Segmented<SettingValue>
              label={label}
              options={setting.values.map((value) => ({ value, label: option(value) }))}
              value={value}
              onChange={change}
            />
          )
          : (
            <NumberField
              label={label}
              value={Number(value)}
              min={setting.min}
              max={setting.max}
              onChange={change}
            />
          )}
        {explained && explain && <p class="muted">{explain(value)}</p>}
      </div>
    );
  });
  return <>{fields}</>;
}
