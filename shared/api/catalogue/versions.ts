import { array, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Day, Download, Id, list, listQuery, opaque, paged, Success, text, Upload } from '../fields.ts';
import { admin, Revision, ROOT, Seen, upload, VersionNumber } from './common.ts';
import { Change } from './draft.ts';

export const Finding = object({
  severity: enums(['error', 'warning']),
  item: nullable(string()),
  path: opaque<(string | number)[]>(),
  place: string(),
  message: string(),
});
export type DraftFinding = Infer<typeof Finding>;

export const checkDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/check`,
  summary: 'What publishing these changes would be refused or warned for',
  slow: true,
  input: object({ items: Seen }),
  output: object({
    findings: array(Finding),
    /** What the planned version would replace again on its date. */ overruled: array(string()),
  }),
});

export const discardDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/discard`,
  summary: 'Drops changes from the draft',
  input: object({ items: Seen }),
  output: Success,
});

const Published = object({ version: integer(), overruled: array(string()) });

export const publishDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/publish`,
  summary: 'Makes changes in the draft a version that is live now, or from the start of a day',
  slow: true,
  idempotent: true,
  input: object({
    items: Seen,
    live_version: VersionNumber,
    note: text(200),
    live_on: optional(nullable(Day)),
    /** The ids of the review's doubts. With it, one that it lacks answers 409; without it, only errors and cases refuse. */
    confirmed: optional(list(text(64), 5000)),
  }),
  output: Published,
});

export const VersionRow = object({
  id: integer(),
  note: string(),
  author: nullable(string()),
  live_at: string(),
  status: enums(['planned', 'live', 'past']),
});
export type VersionRow = Infer<typeof VersionRow>;

export const listVersions = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/versions`,
  summary: 'The versions of the catalogue, the last to go live first',
  input: object(listQuery),
  output: paged(VersionRow),
});

export const getVersionChanges = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/versions/:id`,
  summary: 'How a version differs from the one before it',
  input: ById,
  output: array(Change),
});

export const restoreVersion = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/versions/:id/restore`,
  summary: 'Publishes a copy of an earlier version',
  slow: true,
  idempotent: true,
  input: object({ id: Id, live_version: VersionNumber }),
  output: Published,
});

export const withdrawVersion = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/versions/:id/withdraw`,
  summary: 'Cancels the planned version, and puts its changes back in the draft',
  slow: true,
  input: ById,
  output: Success,
});

export const exportCatalogue = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/export`,
  summary: 'A version, or else the draft, as a zipped catalogue folder',
  slow: true,
  input: object({ version: optional(Id) }),
  output: Download,
});

export const importCatalogue = endpoint({
  ...upload,
  path: `${ROOT}/import`,
  summary: 'Replaces the draft by a zipped catalogue folder',
  input: object({ file: Upload, revision: Revision }),
  output: object({ changes: integer(), warnings: array(string()) }),
});
