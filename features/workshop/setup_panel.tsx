import type { ComponentChildren, VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import { MAX_TEAMS } from "../../engine/contest/scenario.ts";
import type { AnySettings } from "../../engine/descriptors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { GameReference } from "../../platform/layout/game_bar.tsx";
import { SettingFields } from "../../platform/setting_fields.tsx";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { DICE, EDIT, PLUS, TRASH } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { QuickMatch } from "../contests/match/quick_match.tsx";
import type { Options } from "./setup.ts";
import { workshopStrings } from "./strings.ts";
import { EarlierBattles } from "./way_back.tsx";
import type { Workshop } from "./workshop.ts";

interface SetupPanelProps<T extends GameTypes> {
  workshop: Workshop<T>;
  onChoose(team: number): void;
  onSetting(patch: Partial<Options<T>>): void;
  children?: ComponentChildren;
}

export function SetupPanel<T extends GameTypes>(
  { workshop, onChoose, onSetting, children }: SetupPanelProps<T>,
): VNode {
  const t = useStrings(workshopStrings);
  const { seed, ticks } = workshop.options.value;
  type Patch = Partial<Options<T>>;
  const watchRound = ({ seed }: { seed: number }): void => {
    workshop.configure({ seed } as Patch);
    workshop.attention.value = "board";
  };
  return (
    <div class="stack">
      <Opponents workshop={workshop} onChoose={onChoose} />
      {workshop.hasDrawnStart && (
        <Notice>
          <p>{t.drawnStart}</p>
          <button type="button" class="button" onClick={() => workshop.useStandardStart()}>
            {t.standardStart}
          </button>
        </Notice>
      )}
      <EarlierBattles workshop={workshop} />
      <SettingFields
        game={workshop.game.id}
        values={workshop.options.value as AnySettings}
        onChange={(patch) => onSetting(patch as Patch)}
        explained
      />
      <div class="setup-numbers">
        <NumberField
          label={t.seed}
          value={seed}
          min={0}
          max={MAX_SEED}
          onChange={(seed) => workshop.configure({ seed } as Patch)}
        />
        <IconButton shape={DICE} label={t.playAgain} onClick={() => workshop.playAgain()} />
        <NumberField
          label={t.tickLimit}
          value={ticks}
          min={1}
          max={LIMITS.ticks}
          onChange={(ticks) => workshop.configure({ ticks } as Patch, "replay")}
        />
      </div>
      <p class="muted">{t.seedHelp}</p>
      <h2 class="setup-match">{t.match}</h2>
      <QuickMatch
        scenario={workshop.arena.scenario.value}
        names={workshop.shownNames.value}
        onOpenRound={watchRound}
      />
      {children}
      <GameReference game={workshop.game.id} />
    </div>
  );
}

function Opponents<T extends GameTypes>(
  { workshop, onChoose }: Omit<SetupPanelProps<T>, "onSetting">,
): VNode {
  const t = useStrings(workshopStrings);
  const { opponents } = workshop.setup.value;
  return (
    <fieldset class="field">
      <legend>{t.opponents}</legend>
      {workshop.names.value.slice(1).map((name, index) => (
        <div key={index} class="setup-opponent">
          <TeamMark team={index + 1} />
          <strong translate={false}>{name}</strong>
          <button type="button" class="button" onClick={() => onChoose(index + 1)}>
            {t.replaceOpponent}
          </button>
          <IconButton
            shape={EDIT}
            label={t.editOpponent(name)}
            onClick={() => workshop.editOpponent(index + 1)}
          />
          <IconButton
            shape={TRASH}
            label={t.removeOpponent(name)}
            onClick={() => workshop.setOpponents(opponents.toSpliced(index, 1))}
          />
        </div>
      ))}
      {opponents.length === 0 && <p class="muted">{t.practice}</p>}
      {opponents.length + 1 < MAX_TEAMS && (
        <button
          type="button"
          class="button"
          onClick={() => onChoose(opponents.length + 1)}
        >
          <Icon shape={PLUS} />
          {t.addOpponent}
        </button>
      )}
    </fieldset>
  );
}
