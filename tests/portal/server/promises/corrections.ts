/**
 * Differences with the release that break no promise, each with its reason: a wrong result that was put right, or
 * wording of the program's own. A pattern is held against the line that the failing test prints. Keep it narrow, and
 * never change a fixture.
 */
const CORRECTIONS: [pattern: RegExp, reason: string][] = [
  [
    /^GET \/api\/admin\/audit\S* as beheer: \.data\.\d+\.facts\.\d\.1 was "(parts|(product|grid):[^"]+)", is "/,
    "The log's wording names an item of the catalogue, where it showed its key.",
  ],
];

export const uncorrected = (differences: string[]) =>
  differences.filter((line) => !CORRECTIONS.some(([pattern]) => pattern.test(line)));
