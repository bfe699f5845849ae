export const raceDescriptor = {
  rulesVersions: [1, 2],
  fileEndings: [".race"],
  settings: {
    faces: { min: 2, max: 20, default: 6 },
    goal: { values: ["far", "near"], default: "far" },
  },
  drawnStart: ["start"],
  measures: [],
  defaults: { ticks: 100, tournamentRounds: 5, generations: 1 },
  cap: { usual: 1, most: 1 },
};
