/** Characters in one expression. */
export const MAX_EXPRESSION_LENGTH = 10_000;
/** Levels of brackets, calls and arithmetic in one expression. A list joined by AND or OR is one level. */
export const MAX_DEPTH = 64;
/** Digits in a number, so that a float still tells any two apart. */
export const MAX_DIGITS = 15;
/** The largest answer to a number step, and the maximum of a step that states none. */
export const MAX_NUMBER = 999_999;
/** Characters in the answer to a text step. */
export const MAX_TEXT = 200;

export const MAX_STEPS = 500;
export const MAX_STEP_OPTIONS = 1000;
/** Over all steps of a product; a shared list counts for each step that uses it. */
export const MAX_OPTIONS = 10_000;
export const MAX_RULES = 2000;
/** Values, advice and materials of a product, each. */
export const MAX_VALUES = 500;
/** Numbers, names and operators in one expression, with its values written out. */
export const MAX_TERMS = 20_000;
/** Levels in one expression, with its values written out. */
export const MAX_VALUE_DEPTH = 400;

export const MAX_TABLE_ROWS = 20_000;
export const MAX_TABLE_COLUMNS = 400;
export const MAX_TABLE_CELLS = 200_000;
export const MAX_KEYS = 12;
/** Steps of work to settle which row of a table wins where. Only bounds that all differ, on several keys, come near it. */
export const MAX_TABLE_WORK = 3_000_000;

/** Evaluations that the look-ahead may spend on one call. What it has not decided by then stays on offer. */
export const BUDGET = 500_000;
