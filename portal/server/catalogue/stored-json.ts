import type { Catalogue, Part } from '../../../shared/pricing/catalogue.ts';
import { batches, fromJson, type Json, toJson } from '../core/db/values.ts';
import { mapCalmly } from '../core/threads/breathe.ts';
import type { Item } from './items.ts';

// A version or a drafted item is stored as ordinary JSON, with its parts on lines of their own: 100,000 can then be
// written and read a line at a time, between other calls. JSON on one line reads as well.

async function around(start: string, parts: Part[], end: string): Promise<string> {
  const lines = await mapCalmly([...batches(parts)], (some, at) => (at ? ',' : '') + toJson(some).slice(1, -1));
  return [`${start}[`, ...lines, `]${end}`].join('\n');
}

export function versionJson({ parts, ...rest }: Catalogue): Promise<Json<Catalogue>> {
  return around(`${toJson(rest).slice(0, -1)},"parts":`, parts, '}') as Promise<Json<Catalogue>>;
}

export async function itemJson(item: Item): Promise<Json<Item>> {
  return Array.isArray(item) ? ((await around('', item, '')) as Json<Item>) : toJson(item);
}

export async function readStored<T extends Catalogue | Item>(json: Json<T>): Promise<T> {
  const [first, ...lines] = json.split('\n');
  if (lines.length === 0) return fromJson(json);
  const stored = JSON.parse(`${first}${lines.pop()}`);
  const parts: Part[] = Array.isArray(stored) ? stored : stored.parts;
  await mapCalmly(lines, (line, at) => parts.push(...JSON.parse(`[${at ? line.slice(1) : line}]`)));
  return stored;
}
