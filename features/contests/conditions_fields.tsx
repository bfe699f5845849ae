import type { VNode } from "preact";
import { type Conditions, isSameConditions } from "../../engine/contest/rounds/conditions.ts";
import { BATTLE_DESCRIPTORS, type BattleGameId } from "../../engine/descriptors.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { NamedText } from "../../engine/program.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { useGame } from "../../platform/game_views.ts";
import { SettingFields } from "../../platform/setting_fields.tsx";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { DICE } from "../../platform/ui/icons.ts";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { contestPageStrings } from "./strings.ts";

/** Short enough to read out to a friend. */
const DRAWN_SEEDS = 100_000;

interface ConditionsFieldsProps {
  conditions: Conditions;
  bots: readonly NamedText[];
  onChange(conditions: Conditions): void;
}

export function ConditionsFields({ conditions, bots, onChange }: ConditionsFieldsProps): VNode {
  const t = useStrings(contestPageStrings);
  const { lang } = useSite();
  const { game, ticks, seed } = conditions;
  const { advice } = useGame(game);
  const change = (patch: Partial<Conditions>): void => onChange({ ...conditions, ...patch });
  const isAdviceTaken = isSameConditions(conditions, { ...conditions, ...advice?.settings });
  const unsuited = !isAdviceTaken && bots.find(({ text }) => advice?.suits(text));
  return (
    <details class="contest-conditions" open={Boolean(unsuited) || undefined}>
      <summary>{t.field}</summary>
      <div class="stack">
        <SettingFields game={game} values={conditions} onChange={change} />
        {unsuited && <p class="muted">{advice?.onPage[lang](unsuited.name)}</p>}
        <div class="contest-numbers">
          <NumberField
            label={t.ticks}
            value={ticks!}
            min={1}
            max={LIMITS.ticks}
            onChange={(ticks) => change({ ticks })}
          />
          <NumberField
            label={t.seed}
            value={seed}
            min={0}
            max={MAX_SEED}
            onChange={(seed) => change({ seed })}
          />
          <IconButton
            shape={DICE}
            label={t.newSeed}
            onClick={() => change({ seed: Math.floor(Math.random() * DRAWN_SEEDS) })}
          />
        </div>
        <p class="muted">{t.seedHelp}</p>
      </div>
    </details>
  );
}

interface CapFieldProps {
  game: BattleGameId;
  cap: number | undefined;
  onChange(cap: number | undefined): void;
}

export function CapField({ game, cap, onChange }: CapFieldProps): VNode {
  const t = useStrings(useGame(game).words);
  const { usual, most } = BATTLE_DESCRIPTORS[game].cap;
  return (
    <div>
      <label class="check">
        <input
          type="checkbox"
          checked={cap !== undefined}
          onChange={() => onChange(cap === undefined ? usual : undefined)}
        />
        {t.capped}
      </label>
      {cap !== undefined && (
        <NumberField
          label={t.cap}
          value={cap}
          min={1}
          max={most}
          onChange={onChange}
        />
      )}
    </div>
  );
}
