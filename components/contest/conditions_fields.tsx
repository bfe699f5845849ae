import type { VNode } from "preact";
import { contestPageStrings } from "../../content/strings/contest_pages.ts";
import { FIELD_SIZES } from "../../engine/autowar/rules.ts";
import type { Conditions } from "../../engine/contest/rounds/batch.ts";
import type { BattleGameId } from "../../engine/game_id.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { NamedText } from "../../engine/program.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { MAX_CARDS } from "../../engine/snakes/card.ts";
import { GAMOS_MARK } from "../../engine/snakes/passport.ts";
import { CHOICES } from "../../engine/snakes/types.ts";
import { useStrings } from "../site.tsx";
import { IconButton } from "../ui/icon.tsx";
import { DICE } from "../ui/icons.ts";
import { NumberField } from "../ui/number_field.tsx";
import { Segmented } from "../ui/segmented.tsx";

/** Short enough to read out to a friend. */
const DRAWN_SEEDS = 100_000;

interface ConditionsFieldsProps {
  conditions: Conditions;
  bots: readonly NamedText[];
  onChange(conditions: Conditions): void;
}

export function ConditionsFields({ conditions, bots, onChange }: ConditionsFieldsProps): VNode {
  const t = useStrings(contestPageStrings);
  const { size, choice, ticks, seed } = conditions;
  const change = (patch: Partial<Conditions>): void => onChange({ ...conditions, ...patch });
  const classic = choice === "random" && bots.find(({ text }) => text.includes(GAMOS_MARK));
  return (
    <details class="contest-conditions" open={Boolean(classic) || undefined}>
      <summary>{t.field}</summary>
      <div class="stack">
        {size && (
          <Segmented
            label={t.size}
            options={FIELD_SIZES.map((value) => ({ value, label: value }))}
            value={size}
            onChange={(size) => change({ size })}
          />
        )}
        {choice && (
          <Segmented
            label={t.choice}
            options={CHOICES.map((value) => ({ value, label: t.choices[value] }))}
            value={choice}
            onChange={(choice) => change({ choice })}
          />
        )}
        {classic && <p class="muted">{t.suggestBest(classic.name)}</p>}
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
      </div>
    </details>
  );
}

const CAPS: Record<BattleGameId, { usual: number; most: number }> = {
  autowar: { usual: 100, most: LIMITS.autowarCommands },
  snakes: { usual: 5, most: MAX_CARDS },
};

interface CapFieldProps {
  game: BattleGameId;
  cap: number | undefined;
  onChange(cap: number | undefined): void;
}

export function CapField({ game, cap, onChange }: CapFieldProps): VNode {
  const t = useStrings(contestPageStrings);
  return (
    <div>
      <label class="check">
        <input
          type="checkbox"
          checked={cap !== undefined}
          onChange={() => onChange(cap === undefined ? CAPS[game].usual : undefined)}
        />
        {t.capped[game]}
      </label>
      {cap !== undefined && (
        <NumberField
          label={t.cap[game]}
          value={cap}
          min={1}
          max={CAPS[game].most}
          onChange={onChange}
        />
      )}
    </div>
  );
}
