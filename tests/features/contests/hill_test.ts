// Outside a browser the store is in memory, and each model stands for a tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LOCAL_POOL } from "../../../engine/contest/jobs.ts";
import { verifyHill } from "../../../engine/contest/tournament/verify.ts";
import { finish } from "../../../engine/job.ts";
import { encodeLink } from "../../../engine/links/mod.ts";
import { encodeHillLink, printTournamentFile } from "../../../engine/contest/tournament/files.ts";
import { isSameContest } from "../../../features/contests/contest_run.ts";
import { ContestStore } from "../../../features/contests/contest_store.ts";
import { readEntries } from "../../../features/contests/tournament/entries.ts";
import { emptyHill } from "../../../features/contests/tournament/kept_hill.ts";
import { TournamentModel } from "../../../features/contests/tournament/tournament_model.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";
import { write } from "../../../platform/store/store.ts";
import { fakePool, NIBBLER, SMALL_FIELD } from "../../engine/contest/support.ts";

/** The bot with the larger number wins. `played` lists every round. */
function strongestWins(played) {
  return fakePool((programs) => {
    played.push(programs);
    return programs.indexOf(programs.toSorted().at(-1));
  });
}

async function openTab(game = "autowar") {
  const model = new TournamentModel(new ContestStore(BATTLE_VIEWS[game], "en"));
  await model.store.load();
  const played = [];
  model.job.run = (work) => work({ pool: strongestWins(played) });
  return { model, played };
}

const sent = (number, author, name = `Bot ${number}`) => ({
  bot: { from: "outside", name, text: `X=${number}` },
  author,
});
const namesOn = (model) => model.plan.value.entrants.map(({ name }) => name);
const tableOf = (model) => model.table.value.report.standings.map(({ name }) => name);

async function playedHill() {
  const { model, played } = await openTab();
  model.open(emptyHill("autowar"));
  model.changeSettings({ rounds: 2 });
  model.enter([sent(2, "Pupil 1"), sent(4, "Pupil 2"), sent(6)]);
  await model.play();
  played.length = 0;
  return { model, played };
}

Deno.test("a newcomer plays its own matches, and the changes of rank outlive a rename", async () => {
  const { model, played } = await playedHill();
  assert.equal(model.ranksBefore.value.size, 0);
  model.enter([sent(5)]);
  assert.deepEqual(model.table.value.report.unplayed, ["Bot 5"]);
  await model.play();
  assert.equal(played.length, 3 * 2);
  model.rename(1, { name: "Renamed" });
  assert.deepEqual(tableOf(model), ["Bot 6", "Bot 5", "Renamed", "Bot 2"]);
  assert.deepEqual(Object.fromEntries(model.ranksBefore.value), {
    "Bot 6": 1,
    "Bot 5": null,
    "Renamed": 2,
    "Bot 2": 3,
  });
});

Deno.test("an author's newer bot takes the older's rank, and the older can come back", async () => {
  const { model } = await playedHill();
  assert.deepEqual(model.enter([sent(9, " pupil  1")]), { added: 1, replaced: 1 });
  await model.play();
  assert.deepEqual(tableOf(model), ["Bot 9", "Bot 6", "Bot 4"]);
  assert.equal(model.ranksBefore.value.get("Bot 9"), 3);
  model.enter(model.hill.value.former);
  assert.deepEqual(namesOn(model), ["Bot 2", "Bot 4", "Bot 6"]);
  assert.deepEqual(model.hill.value.former.map(({ bot }) => bot.name), ["Bot 9"]);
});

Deno.test("a removed bot comes back with its matches", async () => {
  const { model } = await playedHill();
  const { report } = model.table.value;
  model.remove(model.hill.value.seats[0]);
  assert.deepEqual(tableOf(model), ["Bot 6", "Bot 4"]);
  model.enter(model.hill.value.former);
  assert.deepEqual(model.table.value.report, report);
});

Deno.test("a chat that is pasted again adds only what is new in it", async () => {
  const { model } = await playedHill();
  const chat = [sent(2, "Pupil 1"), sent(6), sent(6), sent(3, "Pupil 1")];
  model.enter(chat);
  model.rename(1, { name: "Renamed", author: "Pupil 3" });
  assert.deepEqual(model.enter(chat), { added: 0, replaced: 0 });
  assert.deepEqual(model.enter([...chat, sent(3, "Pupil 4", "Bot 3")]), { added: 1, replaced: 0 });
});

Deno.test("a passport names the author, unless it was copied from a built-in snake", async () => {
  const { model } = await openTab("snakes");
  const snake = (name, text) => ({ bot: { from: "outside", name, text } });
  const signed = `author: Pupil 1\n\n${NIBBLER}`;
  const [first, second] = BATTLE_VIEWS.snakes.builtIns.map(({ text }) => text.en);
  assert.match(first, /^author: /m);
  model.enter([snake("Old", signed), snake("A", first), snake("B", second)]);
  model.enter([snake("New", `${signed}\n${NIBBLER}`)]);
  model.enter([{ bot: { from: "library", id: "own", name: "Own", text: signed } }]);
  assert.deepEqual(model.plan.value.entrants.map(({ name, author }) => [name, author]), [
    ["A", undefined],
    ["B", undefined],
    ["New", "Pupil 1"],
    ["Own", "Pupil 1"],
  ]);
});

Deno.test("other settings leave the table until they are played, and then a way back", async () => {
  const { model } = await playedHill();
  const { hill } = model.table.value;
  model.changeSettings({ conditions: SMALL_FIELD });
  assert.deepEqual([model.table.value.hill, model.table.value.isStale], [hill, true]);
  await model.play();
  assert.deepEqual(model.earlierResults.items.value[0].work.plan, hill.plan);
});

Deno.test("results from outside stay unverified while any of them is in the table", async () => {
  const { model } = await playedHill();
  const isUnverified = () => Boolean(model.hill.value.result.isUnverified);
  const outside = { ...model.table.value.hill, isUnverified: true };
  model.open(finish(model.hillFor(outside)));
  model.enter([sent(7)]);
  await model.play();
  assert.ok(isUnverified());
  await model.takeVerified(model.table.value.hill);
  assert.ok(!isUnverified());

  model.open(finish(model.hillFor(outside)));
  model.changeSettings({ conditions: SMALL_FIELD });
  await model.play();
  assert.ok(!isUnverified());
});

Deno.test("a run does not write into a hill that was opened meanwhile", async () => {
  const { model } = await playedHill();
  model.enter([sent(8)]);
  const [before, playing] = [model.hill.value, model.play()];
  model.open(emptyHill("autowar"));
  await playing;
  assert.deepEqual(model.hill.value, emptyHill("autowar"));
  assert.deepEqual(model.stored.kept.items.value[0].work, before);
});

Deno.test("a late Undo keeps what was done since", async () => {
  const { model } = await playedHill();
  const undo = model.undoable(() => model.enter([sent(7)]));
  await model.play();
  const played = model.hill.value;
  undo();
  assert.deepEqual(tableOf(model), ["Bot 6", "Bot 4", "Bot 2"]);
  assert.ok(model.stored.kept.items.value.some(({ work }) => work === played));
});

Deno.test("a hill opens when pasted alone, but not from among new bots", async () => {
  const { model } = await playedHill();
  const hill = `#${encodeHillLink(model.table.value.hill)}`;
  const bot = `#${encodeLink({ kind: "program", game: "autowar", name: "Ant", text: "F" })}`;
  const read = async (game, text) => {
    const { bots, hills, problems } = await readEntries(game, [text], { link: String });
    return [bots.length, hills.length, ...problems.map(({ diagnostics }) => diagnostics[0].code)];
  };
  const fenced = `\`\`\`json\n${printTournamentFile(model.plan.value)}\`\`\``;
  assert.deepEqual(await read("autowar", hill), [0, 1]);
  assert.deepEqual(await read("autowar", fenced), [0, 1]);
  assert.deepEqual(await read("autowar", `${hill} ${bot}`), [1, 0, "link.hill"]);
  assert.deepEqual(await read("snakes", hill), [0, 0, "file.other-game"]);
});

Deno.test("a large hill is stored packed, and its table catches up with each edit", async () => {
  const { model, played } = await openTab();
  model.open(emptyHill("autowar"));
  model.changeSettings({ rounds: 2 });
  model.enter(Array.from({ length: 80 }, (_, at) => sent(100 + at)));
  const { report } = await model.play();
  assert.equal(model.hill.value.result.matches, undefined);
  assert.deepEqual(model.table.value.report, report);

  model.remove(model.hill.value.seats[79]);
  assert.deepEqual([model.isUpdating.value, tableOf(model)[0]], [true, "Bot 179"]);
  await model.updated();
  assert.deepEqual([model.isUpdating.value, tableOf(model)[0]], [false, "Bot 178"]);

  played.length = 0;
  model.enter([sent(200)]);
  await model.play();
  assert.equal(played.length, 79 * 2);
  const { model: other } = await openTab();
  await other.updated();
  assert.deepEqual(other.table.value.report, model.table.value.report);
});

Deno.test("bots that would pass the limit are all refused, but replacements fit", async () => {
  const { model } = await playedHill();
  const many = (count) => Array.from({ length: count }, (_, at) => sent(100 + at));
  for (const count of [254, 5000]) assert.equal(model.enter(many(count)), null);
  assert.deepEqual(model.enter(many(253)), { added: 253, replaced: 0 });
  assert.deepEqual(model.enter([sent(9, "Pupil 1")]), { added: 1, replaced: 1 });
});

for (const game of ["autowar", "snakes"]) {
  Deno.test(`${game}: results outlive a rewording of the built-in bots' comments`, async () => {
    const { model } = await openTab(game);
    const { builtIns, syntax } = model.store;
    model.open(emptyHill(game));
    model.changeSettings({ rounds: 2 });
    model.enter(builtIns.slice(0, 3).map(({ id }) => ({ bot: { from: "built-in", id } })));
    const { hill: { plan, matches }, report } = await model.play();
    const entrants = plan.entrants.map((bot) => ({ ...bot, text: syntax.strip(bot.text) }));
    assert.notDeepEqual(entrants, plan.entrants);

    // With its matches, and as releases that kept none stored it.
    for (const played of [{ matches }, { report }]) {
      model.open({ ...model.hill.value, result: { plan: { ...plan, entrants }, ...played } });
      assert.deepEqual(model.table.value.report, report);
      assert.ok(!model.table.value.isStale);
      assert.equal(model.carried.value.length, played.matches?.length ?? 0);
    }

    const matchOf = (bots) => ({ ...plan.conditions, programs: bots.map(({ text }) => text) });
    assert.ok(isSameContest(matchOf(entrants), matchOf(plan.entrants), syntax));
    assert.ok(!isSameContest(matchOf(entrants.toReversed()), matchOf(plan.entrants), syntax));
  });
}

Deno.test("namesakes keep their numbers when one of them is replaced or removed", async () => {
  const { model } = await openTab();
  const entered = () => model.plan.value.entrants.map(({ name, author }) => `${author}: ${name}`);
  model.open(emptyHill("autowar"));
  model.enter(["A", "B", "C"].map((author, at) => sent(at, author, "Biter")));
  model.enter([sent(7, "A", "Biter")]);
  assert.deepEqual(entered(), ["B: Biter (2)", "C: Biter (3)", "A: Biter"]);
  model.enter([sent(8, "B", "Biter")]);
  assert.deepEqual(entered(), ["C: Biter (3)", "A: Biter", "B: Biter (2)"]);
  model.remove(model.hill.value.seats[1]);
  assert.deepEqual(entered(), ["C: Biter (3)", "B: Biter (2)"]);
});

Deno.test("a hill that was stored packed opens whole", async () => {
  const fixture = new URL("../../engine/contest/fixtures/hill_v1_packed.json", import.meta.url);
  write("state/autowar/tournament/hill", JSON.parse(readFileSync(fixture, "utf8")));
  const { model } = await openTab();
  await model.updated();
  const { hill, report, isStale } = model.table.value;
  assert.ok(!isStale);
  assert.deepEqual(hill.plan, model.hill.value.result.plan);
  assert.deepEqual(report.standings.map(({ name, wins, losses }) => [name, wins, losses]), [
    ["Biter", 80, 0],
    ["Walker", 8200, 40],
    ["Spinner", 0, 8240],
  ]);
  const { differences } = await verifyHill(hill, model.store.syntax, { pool: LOCAL_POOL });
  assert.deepEqual(differences, []);
});
