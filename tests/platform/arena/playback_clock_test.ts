import assert from "node:assert/strict";
import { PlaybackClock, SPEEDS } from "../../../platform/arena/playback_clock.ts";

const FRAME = 1000 / 60;

/** Ten seconds of a 60 Hz screen: the frames that played ticks, and how many were asked for. */
function play(speed, rests) {
  const clock = new PlaybackClock();
  const played = [];
  let asked = 0;
  for (let frame = 0; frame < 600; asked++) {
    const ticks = clock.due(frame * FRAME, speed);
    if (ticks > 0) played.push({ frame, ticks });
    const rest = rests ? clock.rest(frame * FRAME, speed) : 0;
    frame += Math.floor(Math.max(0, rest) / FRAME) + 1;
  }
  return { played, asked };
}

Deno.test("resting between ticks makes none of them more than a frame late", () => {
  for (const speed of SPEEDS) {
    const [busy, resting] = [play(speed, false).played, play(speed, true).played];
    assert.ok(Math.abs(busy.length - resting.length) <= 1, `at ${speed}`);
    busy.slice(0, -1).forEach(({ frame }, index) => {
      assert.ok(Math.abs(resting[index].frame - frame) <= 1, `tick ${index} at ${speed}`);
    });
  }
});

Deno.test("a slow battle asks for few animation frames, and a fast one for all", () => {
  assert.ok(play(8, true).asked < 300);
  assert.equal(play(250, true).asked, 600);
  assert.equal(play(Infinity, true).asked, 600);
});
