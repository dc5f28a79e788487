import { array, boolean, enums, type Infer, integer, nullable, object, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Download, Id, list, text } from '../fields.ts';

export const MAX_RECORDS = 100;
export const MIN_SEARCH = 3;

export const RECORD_KINDS = { lead: 'Lead', quote: 'Offerte', order: 'Bestelling' };
const Kind = enums(['lead', 'quote', 'order']);

/** A signed quote stands for its order too, and an order for its assembly order and replacements. */
export const RecordKey = object({ kind: Kind, id: Id });
export type RecordKey = Infer<typeof RecordKey>;

export const PersonalRecord = object({
  kind: Kind,
  id: integer(),
  number: string(),
  created_at: string(),
  dealer_name: string(),
  name: string(),
  /** E-mail address, phone number and address, as far as known. */
  contact: array(string()),
  /** Why it cannot be erased yet, in Dutch. */
  obstacle: nullable(string()),
  /** The last day on which tax law still requires the name, the address and the signed documents. */
  retain_until: nullable(string()),
  /** All else has already been erased. */
  retained: boolean(),
});
export type PersonalRecord = Infer<typeof PersonalRecord>;

export const findPersonalRecords = endpoint({
  method: 'POST',
  path: '/api/admin/privacy/search',
  summary: "Every dealer's leads, quotes and orders that name a consumer, and those that are linked to them",
  access: 'admin',
  input: object({
    search: text(200, (words) => words.length >= MIN_SEARCH || `Gebruik ten minste ${MIN_SEARCH} tekens.`),
  }),
  output: object({ records: array(PersonalRecord), more: boolean() }),
});

const Selection = object({ records: list(RecordKey, MAX_RECORDS) });

export const exportPersonalData = endpoint({
  method: 'POST',
  path: '/api/admin/privacy/export',
  summary: 'The personal data in these records as a ZIP file: a PDF, the same as JSON, and their files',
  access: 'admin',
  slow: true,
  input: Selection,
  output: Download,
});

export const erasePersonalData = endpoint({
  method: 'POST',
  path: '/api/admin/privacy/erase',
  summary: 'Erases the personal data in these records, but for what tax law requires; 409 while any is still under way',
  access: 'admin',
  idempotent: true,
  slow: true,
  input: Selection,
  output: object({ retained: integer() }),
});
