import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test("every text writes 'BTW' in capitals", () => {
  const files = ['portal', 'shared', 'widget'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('texts.ts'))
      .map((file) => join(folder, file)),
  );
  expect(files.length).toBeGreaterThan(30);
  // A key is followed by a colon.
  expect(files.filter((file) => /\b[Bb]tw\b(?!:)/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
