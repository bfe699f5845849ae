import assert from "node:assert/strict";
import { ALL_VIEWS } from "../../../features/games.ts";
import { searchPrograms } from "../../../features/library/search.tsx";

Deno.test("search puts names first, and does not look inside a locked snake", () => {
  const programs = [
    { game: "autowar", name: "Walker", text: "lock: F * ёж" },
    { game: "snakes", name: "Secret", text: "lock: 1234\nnote: еж" },
    { game: "snakes", name: "Ёж", text: "lock: 1234" },
  ];
  assert.deepEqual([...searchPrograms(programs, "ЕЖ", ALL_VIEWS)].map(({ name }) => name), [
    "Ёж",
    "Walker",
  ]);
});
