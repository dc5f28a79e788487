import type { Charge } from '../../../../shared/api/charge.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { RevisionChange } from '../../../../shared/api/orders/revision.ts';
import { isDeskCharge } from '../../../../shared/orders/revisions.ts';
import { sizesText } from '../../../../shared/workshop/pieces.ts';
import type { Bill } from '../../lines/charges.ts';
import { aligned } from '../../lines/follow-charges.ts';
import { texts } from './texts.ts';

type Fact = { code: string; title: string; value: string };

/** The codes of details that hold a user's own words. No step's code has a colon. */
export const TYPED = ['line:reference', 'line:remark'];

function factsOf(line: Line): Fact[] {
  return [
    { code: 'line:product', title: texts.product, value: line.title },
    ...line.summary,
    { code: 'line:quantity', title: texts.quantity, value: `${line.quantity}` },
    { code: 'line:reference', title: texts.reference, value: line.reference },
    { code: 'line:remark', title: texts.remark, value: line.remark },
  ];
}

function detailsOf(was: Line | undefined, is: Line | undefined): RevisionChange['details'] {
  if (was && is) {
    const [before, after] = [factsOf(was), factsOf(is)];
    const shown = (facts: Fact[], code: string): string =>
      facts.find((fact) => fact.code === code)?.value || texts.none;
    // A newer catalogue can have other words for the same answer.
    const kept = (code: string): boolean => code in was.answers && was.answers[code] === is.answers[code];
    return [...new Map([...before, ...after].map(({ code, title }) => [code, title]))]
      .map(([code, title]) => ({ code, title, from: shown(before, code), to: shown(after, code) }))
      .filter(({ code, from, to }) => (code in is.answers ? !kept(code) : from !== to));
  }
  const line = (was ?? is) as Line;
  const facts = [
    { code: 'line:sizes', title: texts.sizes, value: sizesText(line) },
    { code: 'line:quantity', title: texts.quantity, value: `${line.quantity}` },
  ];
  return facts.flatMap(({ value, ...fact }) => (value ? { ...fact, from: was ? value : '', to: is ? value : '' } : []));
}

const kindOf = (was: unknown, is: unknown): RevisionChange['kind'] => (!was ? 'added' : is ? 'changed' : 'removed');

function difference(...rows: [was?: Line | Charge, is?: Line | Charge]): number | null {
  const [was = 0, is = 0] = rows.map((row) =>
    row ? row.purchase_cents && row.purchase_cents * ('quantity' in row ? row.quantity : 1) : 0,
  );
  return is === null ? null : is - (was ?? 0);
}

function paired<Row>(before: Row[], after: Row[], keyOf: (row: Row) => string): (Row | undefined)[][] {
  const byKey = (rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [keyOf(row), row]));
  const [was, is] = [byKey(before), byKey(after)];
  return [...new Set([...was.keys(), ...is.keys()])].map((key) => [was.get(key), is.get(key)]);
}

/** Their differences add up to that of the subtotal. */
export function changesBetween(before: Bill, after: Bill): RevisionChange[] {
  const lines = paired(before.lines, after.lines, ({ id }) => id).flatMap(([was, is]): RevisionChange | [] => {
    const { id: line_id, title, reference: note } = (is ?? was) as Line;
    const [details, difference_cents] = [was === is ? [] : detailsOf(was, is), difference(was, is)];
    if (details.length === 0 && difference_cents === 0) return [];
    return { kind: kindOf(was, is), line_id, title, note, details, difference_cents };
  });
  const ofBook = ({ charges }: Bill): Charge[] => charges.filter((charge) => !isDeskCharge(charge));
  const charges = [
    ...aligned(ofBook(before), ofBook(after)),
    ...paired(before.charges.filter(isDeskCharge), after.charges.filter(isDeskCharge), ({ key }) => key),
  ].flatMap(([was, is]): RevisionChange | [] => {
    const { label: title, reason: note } = (is ?? was) as Charge;
    const difference_cents = difference(was, is);
    if (difference_cents === 0) return [];
    return { kind: kindOf(was, is), line_id: null, title, note, details: [], difference_cents };
  });
  return [...lines, ...charges];
}
