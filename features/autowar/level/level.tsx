import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { commonWording } from "../../../platform/common_diagnostics.ts";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import type { Attempt } from "../../levels/attempt.tsx";
import { BattleLevelScreen } from "../../levels/battle_level.tsx";
import type { LevelProps } from "../../levels/level_screen.tsx";
import { levelStrings } from "../../levels/screen_strings.ts";
import { TileEditor, TypedEditor } from "../../levels/tile_editor.tsx";
import type { Chip } from "../../levels/tiles.ts";
import { commandHelp } from "../command_strings.ts";
import { autowarWording } from "../diagnostics.ts";
import { AutoWarEditor } from "../editor/autowar_editor.tsx";
import { autowarKit } from "../example/kit.tsx";
import { commandAt, sourceOf } from "../source.ts";
import { autowarLevelWords } from "./words.ts";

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
    />
  );
}

interface CommandTilesProps {
  attempt: Attempt;
  arena: Arena<AutoWarTypes>;
  tiles: readonly string[];
  onType(): void;
}

const WORDING = { ...commonWording, ...autowarWording };

/** Lights the command that the first robot is at. */
function CommandTiles({ arena, ...editor }: CommandTilesProps): VNode {
  const { lang } = useSite();
  const t = useStrings(levelStrings);
  const { text } = editor.attempt;
  const { commands, diagnostics } = sourceOf(text);
  const report = useAnswer(arena, "robot", { robot: 0 });
  const isRunning = editor.attempt.grade && report?.team === 0 && !report.death;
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
      problems={wordProblems(WORDING, diagnostics, lang)}
      lit={isRunning ? commands[report.state.current.command]?.span : null}
      explain={explain}
    />
  );
}
