// A dice race, as small as a battle game can be. A program is a number, which is added to each of
// its throws.
import { battleScenarioSchema } from "../../../engine/contest/scenario.ts";
import { accept, error, refuse } from "../../../engine/diagnostic.ts";
import { Random } from "../../../engine/random.ts";
import { readShape } from "../../../engine/schema.ts";
import { raceDescriptor } from "./descriptor.ts";

export const raceSyntax = {
  parse: (text) => /^\d+\s*$/.test(text) ? accept(Number(text)) : refuse(error("race.no-number")),
  print: String,
  strip: (text) => text,
  size: () => 1,
};

class Race {
  step = 0;
  contacts = 0;
  effort = 0;

  constructor(scenario) {
    this.scenario = scenario;
    this.restart(scenario.seed);
  }

  restart(seed) {
    this.random = new Random(seed);
    this.tick = 0;
    this.sizes = this.scenario.programs.map(() => 0);
  }

  get ending() {
    return this.tick >= this.scenario.ticks ? "limit" : null;
  }

  playTo(tick) {
    const { programs, faces, goal } = this.scenario;
    for (; this.tick < tick && !this.ending; this.tick++) {
      this.effort += programs.length;
      programs.forEach((bonus, team) => {
        this.sizes[team] += goal === "far" ? +bonus + this.random.below(faces) : 9 - bonus;
      });
    }
  }

  sizeOf(team) {
    return this.sizes[team];
  }

  standing() {
    const winner = this.sizes.indexOf(Math.max(...this.sizes));
    return {
      winner,
      sizes: [...this.sizes],
      scores: this.sizes.map((_, team) => +(team === winner)),
    };
  }
}

export const race = {
  id: "race",
  syntax: raceSyntax,
  readScenario: (data) => readShape(battleScenarioSchema("race", raceDescriptor, {}), data),
  start: (scenario) => new Race(scenario),
};

const words = {
  shortName: "Race",
  settings: { faces: { flag: "the faces of the die" }, goal: { flag: "who wins" } },
};

export const raceViews = {
  id: "race",
  words: { en: words, ru: words },
  wording: { "race.no-number": { en: () => "That is no number." } },
  builtIns: [{ id: "steady", name: { en: "Steady" }, text: { en: "3" } }],
};
