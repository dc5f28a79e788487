import { expect, test } from 'vitest';
import { excerptOf, plainText, sanitise } from '../../../../portal/server/content/sanitise.ts';

test.each([
  ['<p onclick="x()" style="color:red" class="btn" id="inhoud">a</p><script>x()</script>', '<p>a</p>'],
  ['<a href="javascript:x()">a</a>', 'a'],
  ['<a href=" jav&#x09;ascript:x()">a</a>', 'a'],
  ['<a href="//example.com">a</a><a href="/\\example.com">b</a>', 'ab'],
  ['<a href="/onderdelen?search=a&page=2" target="_top">a</a>', '<a href="/onderdelen?search=a&amp;page=2">a</a>'],
  [
    '<a href="https://example.com">a</a>',
    '<a href="https://example.com" target="_blank" rel="noopener noreferrer">a</a>',
  ],
  ['a<img src="https://example.com/pixel.gif"><img src="/api/authentication/logout">', 'a'],
  ['<img src="/storage/picture/a-1.webp" onerror="x()">', '<img src="/storage/picture/a-1.webp" alt="" />'],
  ['<svg><style><img src=x onerror=x()></style></svg><iframe src="/"></iframe><form>a</form>', 'a'],
  [
    '<h1><b>a</b></h1><p></p><p class="MsoNormal"><i>b</i><o:p></o:p></p>',
    '<h2><strong>a</strong></h2><p><em>b</em></p>',
  ],
  ['breedte < 3000 & hoogte > 5', 'breedte &lt; 3000 &amp; hoogte &gt; 5'],
])('%s is kept as %s, also the second time', async (html, expected) => {
  expect(await sanitise('content', html)).toBe(expected);
  expect(await sanitise('content', expected)).toBe(expected);
});

test('nothing to read, and endless nesting, are refused; a long flat text is not', async () => {
  await expect(sanitise('content', '<p>&nbsp;</p><script>x()</script>')).rejects.toThrow('Schrijf eerst een tekst.');
  await expect(sanitise('content', `${'<em>'.repeat(40_000)}a`)).rejects.toThrow('te diep genest');
  expect(await sanitise('content', '<p>a<br>b<p>c<hr>'.repeat(500))).toContain('<p>c</p>');
});

test('an excerpt is whole words of plain text', () => {
  expect(plainText('<h2>Kop</h2><p>half<strong>vet</strong> &amp;lt; 3</p>')).toBe('Kop halfvet &lt; 3');
  expect(excerptOf(`<p>${'lamellen '.repeat(50)}</p>`)).toMatch(/^(lamellen ){21}lamellen…$/);
});
