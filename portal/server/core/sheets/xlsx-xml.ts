const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Matches the opening tags of that name. Its lengths are bounded, so that no file makes it slow. */
export function tagPattern(name: string): RegExp {
  return new RegExp(`<(?:\\w{1,9}:)?${name}\\s[^<]{0,1000}?["'\\s]\\/?>(?=\\s*<|\\s*$)`, 'g');
}

export function tagsIn(xml: string, name: string): string[] {
  return xml.match(tagPattern(name)) ?? [];
}

export function attribute(tag: string, name: string): string {
  const [, double, single] = new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`).exec(tag) ?? [];
  return (double ?? single ?? '').replace(/&(?:(\w+)|#(x?[\da-f]{1,5}));/gi, (all, entity: string, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`) || 32) : (ENTITIES[entity] ?? all),
  );
}

/** From 1: `AA` is 27. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}
