import { type Line, LineChange, type LineDraft } from '../../../shared/api/line.ts';
import { only, same } from '../../../shared/api/values.ts';
import { mergeEdit } from '../core/http/edit.ts';

/** A change as it applies to the line of this moment. */
export function mergeChange(line: Line, given: LineChange): LineChange {
  const change = mergeEdit(LineChange, given, { chosen_vat_percent: null, ...line }, `lines.${line.id}.`);
  // The price that the user saw was for answers that they did not touch, and that someone else has changed.
  return same(change.answers, given.answers) ? change : { ...change, answers: undefined, expected_cents: undefined };
}

/** A field that the change leaves out stays as it is. An answer that it changes is no longer assumed. */
export function applyChange(line: Line, change: LineChange): LineDraft {
  const { answers = line.answers } = change;
  const assumed = line.assumed?.filter((code) => answers[code] === line.answers[code]);
  return { ...line, assumed, ...only(change, (name) => change[name] !== undefined) };
}
