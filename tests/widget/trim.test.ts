import { expect, test } from 'vitest';
import { trimmed } from '../../widget/build/trim.ts';

test('the build fails when a library no longer holds what is left out of it', () => {
  const file = '@nanostores/react/index.js';
  expect(trimmed(file, "keys?.length > 0 || (ssr && 'init' in store)")).toBe('false || (false)');
  expect(() => trimmed(file, 'keys?.length > 0')).toThrow("no longer holds ssr && 'init' in store");
});
