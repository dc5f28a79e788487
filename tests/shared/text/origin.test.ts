import { expect, test } from 'vitest';
import { readOrigin, wwwTwin } from '../../../shared/text/origin.ts';

test.each([
  ['example.com', 'https://example.com'],
  [' HTTPS://WWW.Example.com/contact?a=b#c\u200b ', 'https://www.example.com'],
  ['http://example.com:80/', 'http://example.com'],
  ['example.com.:8443', 'https://example.com:8443'],
  ['*.example.com', 'https://*.example.com'],
  ['müller.example', 'https://xn--mller-kva.example'],
  ['localhost:*', 'http://localhost:*'],
  ['http://[::1]:3000', 'http://[::1]:3000'],
  ['*', '*'],
  ['loopback', 'loopback'],
])('reads %j', (typed, origin) => {
  expect(readOrigin(typed)).toBe(origin);
  expect(readOrigin(origin)).toBe(origin);
});

test.each([
  '',
  'mijn site',
  'voorbeeld',
  '*.nl',
  'www.*.com',
  'ftp://example.com',
  'info@example.com',
  'example.com:70000',
  'a..com',
  '12',
])('refuses %j', (typed) => expect(readOrigin(typed)).toBeNull());

test('only a bare domain and its www have a twin', () => {
  const origins = ['example.com', 'www.example.com', 'shop.example.com', '*.example.com', 'example.com:8443'];
  expect(origins.map((host) => wwwTwin(`https://${host}`))).toEqual([
    'https://www.example.com',
    'https://example.com',
    null,
    null,
    null,
  ]);
});
