import assert from "node:assert/strict";
import { mock } from "node:test";
import { ScoreSession } from "../../../../engine/contest/match/score_session.ts";
import { BATTLE_GAMES } from "../../../../engine/games.ts";
import { playMatch, unwrap } from "../../../../engine/mod.ts";
import { autowarViews } from "../../../../features/autowar/views.ts";
import { earlierRevisions } from "../../../../features/library/revisions.ts";
import { closeLock, createLock } from "../../../../features/snakes/locks.ts";
import { snakesViews } from "../../../../features/snakes/views.ts";
import { bestOf } from "../../../../features/workshop/score/history.ts";
import { DELAYS, LiveScore } from "../../../../features/workshop/score/live_score.ts";
import { summarize } from "../../../../features/workshop/score/summary.ts";
import { Workshop } from "../../../../features/workshop/workshop.ts";
import { BITER, CHASER, NIBBLER, WALKER } from "../../../engine/contest/support.ts";

const AUTOWAR = {
  views: autowarViews,
  bot: WALKER,
  rival: BITER,
  options: { size: 10, ticks: 300 },
};
const SNAKES = { views: snakesViews, bot: NIBBLER, rival: NIBBLER, options: {} };

/** A score whose rounds are played on this thread, with `player.share` of the effort asked for. */
function scoreTest(name, { views, bot, rival, options }, body) {
  Deno.test(name, async () => {
    const workshop = new Workshop(views, "en");
    const { draft, setup } = workshop;
    const change = (patch) => setup.value = { ...setup.value, ...patch };
    const configure = (patch) => change({ options: { ...setup.value.options, ...patch } });
    draft.openCopy({ name, text: bot });
    change({ opponents: [{ name: "Rival", text: rival }] });
    configure(options);

    const session = new ScoreSession(BATTLE_GAMES, () => 0);
    const player = {
      share: 1,
      signals: [],
      close() {},
      async play(request, signal, onRounds) {
        this.signals.push(signal);
        let slice = unwrap(session.start({ ...request, effort: this.share * request.effort }));
        const rounds = [...slice.rounds];
        while (slice.job !== null) rounds.push(...(slice = session.resume(slice.job)).rounds);
        await null;
        if (!signal.aborted) onRounds(rounds, true);
      },
    };
    const wait = async (milliseconds = DELAYS.version) => {
      mock.timers.tick(milliseconds);
      for (let turn = 0; turn < 5; turn++) await null;
    };
    const edit = (text, pause) => {
      draft.edit(text);
      return wait(pause);
    };

    mock.timers.enable({ apis: ["setTimeout"] });
    const score = new LiveScore(workshop, player);
    const stop = await score.start();
    try {
      await wait();
      const earlier = () => score.earlier.value.map(({ text }) => text);
      const words = () => summarize(score, "en");
      await body({ score, workshop, draft, player, wait, edit, change, configure, earlier, words });
    } finally {
      stop();
      mock.timers.reset();
    }
  });
}

for (const game of [AUTOWAR, SNAKES]) {
  scoreTest(`a match repeats the score of ${game.views.id}`, game, async ({ score }) => {
    const scenario = { game: game.views.id, ...game.options, programs: [game.bot, game.rival] };
    const { scores } = score.result.value;
    mock.timers.reset();
    const report = await playMatch({ scenario, rounds: 100 });
    assert.equal(scores.wins.filter(Boolean).length, report.teams[0].wins);
    assert.deepEqual(score.margins.value, report.margins);
  });
}

scoreTest("an edit is compared with the version before", AUTOWAR, async ({ edit, words }) => {
  assert.match(words().headline, /^Wins 0 of 100$/);
  assert.match(words().detail, /^Lasts \d+ ticks$/);
  await edit("P");
  assert.equal(words().headline, "Wins 0 of 100, was 0");
  assert.match(words().detail, /^Lasts \d+ ticks, was \d+$/);
  await edit(BITER);
  assert.match(words().headline, /^Wins [3-6]\d of 100, was 0$/);
  assert.equal(words().change, "better");
});

scoreTest("comments, layout and the seed play nothing", AUTOWAR, async (test) => {
  await test.edit(BITER);
  await test.edit(`* A note\n\n${BITER.replaceAll(" ", "  ")}`);
  test.configure({ seed: 99 });
  test.change({ opponents: [{ name: "Соперник", text: `* Заметка\n${BITER}` }] });
  await test.wait();
  assert.equal(test.player.signals.length, 2);
  assert.deepEqual(test.earlier(), [WALKER]);
  await test.edit("P");
  assert.match(test.earlier()[0], /A note/);
});

scoreTest("a snake's name and notes play nothing", SNAKES, async ({ edit, player }) => {
  await edit(`name: Kaa\nauthor: Me\n${NIBBLER.replace("card and", "card and bite it")}`);
  assert.equal(player.signals.length, 1);
  await edit(CHASER);
  assert.equal(player.signals.length, 2);
});

scoreTest("texts passed while typing are not versions", AUTOWAR, async ({ edit, earlier }) => {
  for (const text of ["F", "F L", "F L A"]) await edit(text, DELAYS.version / 3);
  await edit("F L A.x", 10 * DELAYS.version);
  await edit("x: F L A.x");
  assert.deepEqual(earlier(), [WALKER]);
  await edit("P");
  assert.deepEqual(earlier(), ["x: F L A.x", WALKER]);
});

scoreTest("a newer edit cancels the older", AUTOWAR, async ({ draft, player, edit, score }) => {
  draft.edit("F");
  draft.edit("P");
  mock.timers.tick(DELAYS.typing);
  await edit(BITER);
  assert.deepEqual(player.signals.map(({ aborted }) => aborted), [true, true, false]);
  assert.ok(score.result.value.scores.wins.includes(1));
});

scoreTest("other settings and bots have their own versions", AUTOWAR, async (test) => {
  const { draft, edit, wait, configure, earlier } = test;
  await edit(BITER);
  const own = draft.snapshot();
  for (let ticks = 1; ticks < 40; ticks++) {
    configure({ ticks });
    await wait();
    assert.deepEqual(earlier(), []);
  }
  configure({ ticks: 300 });
  draft.openCopy({ name: own.name, text: "P" });
  await wait();
  assert.deepEqual(earlier(), []);
  draft.reopen(own);
  await wait();
  assert.deepEqual(earlier(), [WALKER]);
});

scoreTest(
  "the best outlives newer versions, and going back loses nothing",
  AUTOWAR,
  async (test) => {
    const { score, draft, edit, earlier } = test;
    await edit(BITER);
    for (let count = 1; count < 12; count++) await edit("P ".repeat(count));
    assert.equal(earlier().length, 7);
    await edit("L R", DELAYS.typing);
    score.goBackTo(bestOf(score.earlier.value));
    await test.wait(DELAYS.typing);
    assert.equal(draft.text.value, BITER);
    assert.equal(earlier()[0], "L R");
    mock.timers.reset();
    assert.ok((await earlierRevisions(draft.saved.value)).some(({ text }) => text === "L R"));
  },
);

scoreTest("going back neither opens nor removes a password", SNAKES, async (test) => {
  const { score, draft, edit } = test;
  const lock = await createLock("secret");
  await edit(`lock: ${lock}\n${CHASER}`);
  score.goBackTo(score.previous.value);
  assert.equal(draft.text.value, `lock: ${lock}\n${NIBBLER}`);
  await test.wait();
  closeLock(lock);
  score.goBackTo(score.previous.value);
  assert.equal(draft.text.value, `lock: ${lock}\n${NIBBLER}`);
});

scoreTest("a slow battle gets fewer rounds, and says so", AUTOWAR, async (test) => {
  test.player.share = 0.001;
  await test.edit(BITER);
  assert.match(test.words().headline, /^Wins \d+ of \d\d, was 0 of 100$/);
  assert.equal(test.words().detail, "Slow battle: fewer rounds");
  test.score.setUnlimited(true);
  await test.wait();
  assert.match(test.words().headline, /^Wins \d+ of 100, was 0$/);

  test.change({ opponents: [{ name: "Rival", text: WALKER }] });
  test.configure({ size: 40, ticks: 1_000_000 });
  await test.edit(WALKER);
  assert.equal(test.score.state.value, "too-slow");
});

scoreTest("with no opponent, or a broken one, there is no score", AUTOWAR, async (test) => {
  for (const [opponents, state] of [[[], "alone"], [[{ name: "Bad", text: "G.x" }], "failed"]]) {
    test.change({ opponents });
    await test.wait();
    assert.deepEqual([test.score.state.value, test.score.result.value], [state, null]);
  }
});

scoreTest("a drawn start is played, and named", AUTOWAR, async ({ configure, wait, words }) => {
  const robot = (team) => ({ team, x: 5 * team, y: 2, facing: "E", energy: 50 });
  configure({ robots: [robot(0), robot(1)] });
  await wait();
  assert.match(words().headline, /^Wins \d+ of 100$/);
  assert.match(words().detail, /your own position/);
});
