import fc from 'fast-check';
import { hintsOf } from '../../../../shared/api/fields.ts';
import { smallLine } from '../../../support/small-catalogue.ts';

const TEXTS = [
  '',
  ' ',
  '\0',
  '\ud800',
  '%',
  "'",
  '<b>',
  '__proto__',
  'constructor',
  'Şahin 😀',
  '1e309',
  'x'.repeat(5000),
];
const NUMBERS = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308];

const junk = fc.oneof(
  fc.constantFrom(...TEXTS, ...NUMBERS, null, true, [], {}, [null], JSON.parse('{"__proto__": 1, "toString": 1}')),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Texts that get past a field's own check, or name something that exists. */
const PLAUSIBLE = [
  ...['luik', 'LUIK', 'part', 'ZENDER', 'AS', 'breedte', 'bediening', 'BAND', 'pk_demo', 'Jansen', '1', '2000'],
  ...['proef@example.com', 'dealer@example.com', '1234 AB', 'NL', '0612345678', '#aa5500', '/pagina', smallLine().id],
  ...['2031-02-28', '1900-01-01', '2031-02-28T10:00:00.000Z', '09:30'],
];

function fitting(shape, depth: number) {
  const { type, schema } = shape;
  if (type === 'object' && schema) {
    const fields = Object.entries(schema).map(([key, field]) => [key, valuesFor(field, depth + 1)]);
    return fc.record(Object.fromEntries(fields));
  }
  if (type === 'array' && schema && depth < 6) return fc.array(valuesFor(schema, depth + 1), { maxLength: 3 });
  if (type === 'enums') return fc.constantFrom(...Object.values(schema));
  if (type === 'literal') return fc.constant(schema);
  if (type === 'file') return fc.uint8Array({ maxLength: 40 }).map((bytes) => new File([bytes], 'proef.png'));
  const values = acceptedBy(shape);
  return values.length ? fc.constantFrom(...values) : junk;
}

const accepted = new WeakMap();

/** Kept per shape: every refusal builds an error with its stack. */
function acceptedBy(shape) {
  if (accepted.has(shape)) return accepted.get(shape);
  const hints = hintsOf(shape);
  const bounds = [hints.minimum, hints.maximum].filter((bound) => bound !== undefined);
  const candidates = [
    ...PLAUSIBLE,
    ...TEXTS,
    1,
    1,
    2,
    3,
    2000,
    ...NUMBERS,
    ...bounds,
    true,
    false,
    [],
    {},
    smallLine().answers,
  ];
  accepted.set(
    shape,
    candidates.filter((value) => !shape.validate(value, { coerce: true })[0]),
  );
  return accepted.get(shape);
}

/** Mostly what the shape accepts, so that a call gets past it and into the use case; now and then anything. */
function valuesFor(shape, depth = 0) {
  const choices = [
    { weight: 40, arbitrary: fitting(shape, depth) },
    { weight: 1, arbitrary: junk },
  ];
  for (const absent of [undefined, null])
    if (shape.is(absent)) choices.push({ weight: 20, arbitrary: fc.constant(absent) });
  return fc.oneof(...choices);
}

/** Inputs for an endpoint. With `valid`, an input that works, some are that with one field changed. */
export function inputsFor(shape, valid?: object) {
  const any = fitting(shape, 0);
  const keys = Object.keys(shape.schema ?? {});
  if (!keys.length) return any;
  const changed = fc
    .constantFrom(...keys)
    .chain((key) =>
      fc
        .tuple(any, fc.oneof(valuesFor(shape.schema[key], 1), junk))
        .map(([base, value]) => ({ ...(valid ?? base), [key]: value })),
    );
  return fc.oneof(any, changed);
}
