import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REGISTERS } from "../../../engine/autowar/commands.ts";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { commonWording } from "../../../platform/common_diagnostics.ts";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { lazyComponent } from "../../../platform/ui/use_lazy.ts";
import type { Attempt } from "../../levels/attempt.tsx";
import { BattleLevelScreen } from "../../levels/battle_level.tsx";
import type { LevelProps } from "../../levels/level_screen.tsx";
import { levelStrings } from "../../levels/screen_strings.ts";
import { TileEditor, TypedEditor } from "../../levels/tile_editor.tsx";
import type { Chip } from "../../levels/tiles.ts";
import { Energy } from "../army_totals.tsx";
import { commandHelp } from "../command_strings.ts";
import { autowarWording } from "../diagnostics.ts";
import { autowarKit } from "../example/kit.tsx";
import { commandAt, lettersUsed, sourceOf } from "../source.ts";
import { autowarLevelWords } from "./words.ts";

const AutoWarEditor = lazyComponent(async () =>
  (await import("../editor/autowar_editor.tsx")).AutoWarEditor
);

export function AutoWarLevel(props: LevelProps): VNode {
  const t = useStrings(levelStrings);
  const { tools } = props.level;
  const [isTyping, setTyping] = useState(tools === undefined);
  const editor = (attempt: Attempt, arena: Arena<AutoWarTypes>): VNode =>
    isTyping
      ? (
        <TypedEditor onTiles={tools && (() => setTyping(false))}>
          <div class="autowar-code stack">
            <AutoWarEditor fill label={t.program} text={attempt.text} onChange={attempt.edit} />
          </div>
        </TypedEditor>
      )
      : <CommandTiles {...{ attempt, arena }} tiles={tools!} onType={() => setTyping(true)} />;
  return (
    <BattleLevelScreen
      {...props}
      kit={autowarKit}
      words={autowarLevelWords}
      shared={!isTyping}
      editor={editor}
      caption={({ text }, arena) => <FounderCaption text={text} arena={arena} />}
    />
  );
}

/** In a drawn scene: the first robot's energy, and the registers that are in use. */
function FounderCaption(
  { text, arena }: { text: string; arena: Arena<AutoWarTypes> },
): VNode | null {
  const isDrawn = arena.scenario.value?.robots !== undefined;
  const report = useAnswer(arena, "robot", isDrawn ? { robot: 0 } : null);
  if (report?.team !== 0 || report.death) return null;
  const { energy, registers } = report.state;
  const used = lettersUsed(text);
  const values = REGISTERS.flatMap((name, index) =>
    registers[index] !== 0 || used.has(name) ? `${name}=${registers[index]}` : []
  );
  return (
    <p class="level-caption" translate={false}>
      <Energy energy={energy} /> {values.join(" ")}
    </p>
  );
}

interface CommandTilesProps {
  attempt: Attempt;
  arena: Arena<AutoWarTypes>;
  tiles: readonly string[];
  onType(): void;
}

/** Lights the command that the first robot is at. */
function CommandTiles({ arena, ...editor }: CommandTilesProps): VNode {
  const { lang } = useSite();
  const t = useStrings(levelStrings);
  const { text } = editor.attempt;
  const { commands, diagnostics } = sourceOf(text);
  const report = useAnswer(arena, "robot", editor.attempt.grade && { robot: 0 });
  const isRunning = report?.team === 0 && !report.death;
  const explain = ({ from }: Chip): string => {
    const command = commandAt(text, from)?.command;
    if (!command) return t.label;
    const { summary, jumps } = commandHelp(command.letter, lang);
    const isConditional = command.label !== null && !"GCS".includes(command.letter);
    return isConditional ? `${summary} ${t.jumps(command.label!, jumps)}` : summary;
  };
  return (
    <TileEditor
      {...editor}
      comment="*"
      problems={wordProblems({ ...commonWording, ...autowarWording }, diagnostics, lang)}
      lit={isRunning ? commands[report.state.current.command]?.span : null}
      explain={explain}
    />
  );
}
