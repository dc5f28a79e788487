import { VARIES } from '../../../support/replay.ts';

const isRecord = (value) => typeof value === 'object' && value !== null;
const shown = (value) => JSON.stringify(value)?.slice(0, 200);

/** Where `now` has lost or changed something of `was`. It may have more fields, and with `mayGrow` more items. */
export function differences(was, now, at: string, mayGrow = false): string[] {
  if (was === VARIES ? now !== undefined : was === now) return [];
  if (!isRecord(was) || !isRecord(now)) return [`${at} was ${shown(was)}, is ${shown(now)}`];
  if (Array.isArray(was) && mayGrow) {
    const isKept = (item) => now.some((candidate) => !differences(item, candidate, at, true).length);
    return was.filter((item) => !isKept(item)).map((item) => `${at} lacks ${shown(item)}`);
  }
  if (was.length !== now.length) return [`${at} had ${was.length} items, has ${now.length}`];
  return Object.keys(was).flatMap((key) => differences(was[key], now[key], `${at}.${key}`, mayGrow));
}

type Side = 'request' | 'answer';

const KINDS = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'];

function kindsOf({ type, enum: values }): string[] {
  const named = [type ?? values?.map((value) => (value === null ? 'null' : typeof value)) ?? KINDS].flat();
  return named.includes('number') ? [...named, 'integer'] : named;
}

function* narrowings(was, now, at: string) {
  for (const value of was.enum ?? []) if (now.enum?.includes(value) === false) yield `${at} refuses ${value}`;
  if (now.enum && !was.enum) yield `${at} takes only ${now.enum}`;
  for (const limit of ['maximum', 'maxLength', 'maxItems'])
    if (now[limit] < (was[limit] ?? Infinity)) yield `${at} has a lower ${limit}`;
  if (now.minimum > (was.minimum ?? -Infinity)) yield `${at} has a higher minimum`;
  for (const name of now.required ?? []) if (!was.required?.includes(name)) yield `${at}.${name} is demanded`;
}

/** What a caller that was written for the JSON Schema `was` stumbles over in `now`. */
export function* breaks(was, now, side: Side, at: string): Generator<string> {
  if (!now) return yield `${at} is gone`;
  const [given, taken] = side === 'request' ? [was, now] : [now, was];
  const strange = kindsOf(given).filter((kind) => !kindsOf(taken).includes(kind));
  if (strange.length) return yield `${at} ${side === 'request' ? 'refuses' : 'can be'} ${strange}`;
  if (side === 'request') yield* narrowings(was, now, at);
  for (const [name, field] of Object.entries(was.properties ?? {})) {
    const kept = now.properties?.[name];
    const promised = side === 'answer' && was.required.includes(name);
    if (kept && promised && !now.required.includes(name)) yield `${at}.${name} can be absent`;
    yield* breaks(field, kept, side, `${at}.${name}`);
  }
  for (const part of ['items', 'additionalProperties'])
    if (isRecord(was[part])) yield* breaks(was[part], now[part], side, `${at}[]`);
  for (const [index, member] of (was.prefixItems ?? []).entries())
    yield* breaks(member, now.prefixItems?.[index], side, `${at}[${index}]`);
}
