// What Run waits for: grading each campaign level's start and its first solution.
import { textIn } from "../content/examples/example.ts";
import { LEVELS } from "../content/levels/campaign.ts";
import { levelIn } from "../content/levels/level.ts";
import { GAME_IDS } from "../engine/descriptors.ts";
import { finish } from "../engine/job.ts";
import { gradeProgram } from "../engine/levels/grade.ts";

for (const game of GAME_IDS) {
  const times = LEVELS.filter((entry) => entry.game === game).flatMap(({ id, source }) =>
    [source.start, source.solutions[0]].map((text) => {
      const started = performance.now();
      finish(gradeProgram(levelIn(game, source, "en"), textIn(text, "en")));
      return { id, milliseconds: performance.now() - started };
    })
  ).sort((a, b) => a.milliseconds - b.milliseconds);
  const [median, worst] = [times[times.length >> 1], times.at(-1)!];
  console.log(
    `${game}: median ${median.milliseconds.toFixed(1)} ms, ` +
      `worst ${worst.milliseconds.toFixed(0)} ms (${worst.id})`,
  );
}
