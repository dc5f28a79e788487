import { array, enums, type Infer, object, optional, pick, string, unknown } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { list, Nothing, requiredText, text } from '../fields.ts';
import { Quote } from '../quotes/quote.ts';

const MAX_RECORDS = 2000;

/** `version` is empty for a file that never changes. */
const DeviceFile = object({ url: string(), version: string() });
export type DeviceFile = Infer<typeof DeviceFile>;

/** What a GET of `path` answers, without purchase prices. */
const DeviceRecord = object({ path: string(), digest: string(), value: optional(unknown()), files: array(DeviceFile) });
export type DeviceRecord = Infer<typeof DeviceRecord>;

export const getDeviceWork = endpoint({
  method: 'POST',
  path: '/api/device/work',
  summary: "The user's own work, to do without a connection. A record whose digest is `known` comes without its value",
  access: 'assembly',
  input: object({ known: list(text(64), MAX_RECORDS) }),
  output: object({ ticket: string(), records: array(DeviceRecord) }),
});

export const getQuoteDefaults = endpoint({
  method: 'GET',
  path: '/api/device/quote-defaults',
  summary: "What a new quote of the user's company starts with",
  access: 'newQuote',
  input: Nothing,
  output: pick(Quote, ['consumer_vat_percent', 'deposit_percent']),
});

export const getDeviceStanding = endpoint({
  method: 'POST',
  path: '/api/device/standing',
  summary: "Whether a device whose login has ended may keep its user's work: all, only what is `unsent`, or `nothing`",
  access: 'open',
  input: object({ ticket: requiredText(200) }),
  output: object({ keep: enums(['all', 'unsent', 'nothing']) }),
});
