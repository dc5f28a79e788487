/**
 * Differences with the release that break no promise, each with its reason: a wrong result that was put right, or
 * wording of the program's own. A pattern is held against the line that the failing test prints. Keep it narrow, and
 * never change a fixture.
 */
const CORRECTIONS: [pattern: RegExp, reason: string][] = [];

export const uncorrected = (differences: string[]) =>
  differences.filter((line) => !CORRECTIONS.some(([pattern]) => pattern.test(line)));
