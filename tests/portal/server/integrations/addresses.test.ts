import { expect, test } from 'vitest';
import { readConfig } from '../../../../portal/server/core/config.ts';
import { texts } from '../../../../portal/server/integrations/texts.ts';
import { addressRefusal, urlRefusal } from '../../../../portal/server/integrations/webhooks/addresses.ts';

// These are pure functions: nothing here opens a connection.

const PRIVATE = `0.0.0.0 127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1
  192.0.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fec0::1 fd00::1 ff02::1 ::ffff:10.0.0.1
  ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1::1 2001::1`.split(/\s+/);

test('only a public address passes, and only over HTTPS', () => {
  expect(PRIVATE.filter((address) => addressRefusal(address, 'https:', []) !== texts.privateAddress)).toEqual([]);
  for (const address of ['172.32.0.1', '11.0.0.1', '2a00::1', '::ffff:11.0.0.1']) {
    expect(addressRefusal(address, 'https:', [])).toBeNull();
    expect(addressRefusal(address, 'http:', ['10.0.0.0/8'])).toBe(texts.needsHttps);
  }
});

test("the operator's ranges open those addresses and no others", () => {
  const read = (value) => readConfig({ WEBHOOK_PRIVATE_RANGES: value }, { dataDir: '.' }).webhooks.privateRanges;
  const allowed = read(' 10.0.0.1, fd00::/8');
  const open = PRIVATE.filter((address) => !addressRefusal(address, 'http:', allowed));
  expect(open).toEqual(['10.0.0.1', 'fd00::1', '::ffff:10.0.0.1']);
  for (const wrong of ['true', '1', '10.0.0.0/33', 'erp.local'])
    expect(() => read(wrong)).toThrow('WEBHOOK_PRIVATE_RANGES');
});

test.each([
  ['https://erp.example.com/in?a=1', null],
  ['http://erp.example.com', texts.needsHttps],
  ['erp.example.com', texts.badUrl],
  ['ftp://erp.example.com', texts.badUrl],
  ['https://', texts.badUrl],
  ['https://jan:geheim@erp.example.com', texts.loginInUrl],
  ...['2130706433', '0x7f.1', '0177.0.0.1', '127.0.0.1.', '[::1]', '[::ffff:127.0.0.1]'].map((host) => [
    `https://${host}/`,
    texts.privateAddress,
  ]),
])('%s: %s', (url, refusal) => expect(urlRefusal(url, [])).toBe(refusal));
