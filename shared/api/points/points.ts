import { type Infer, integer, nullable, object, type Struct, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Id, ListQuery, listQuery, type Page, paged, requiredText, whole } from '../fields.ts';

const MAX_CORRECTION = 10_000_000;

export const PointEntry = object({
  id: integer(),
  order_id: nullable(integer()),
  points: integer(),
  /** After this entry. */
  balance: integer(),
  description: string(),
  created_at: string(),
});
export type PointEntry = Infer<typeof PointEntry>;

export type Ledger = Page<PointEntry> & { balance: number; points_per_100_euro: number };
const Ledger = object({
  ...(paged(PointEntry).schema as object),
  balance: integer(),
  points_per_100_euro: integer(),
}) as unknown as Struct<Ledger, unknown>;

export const listPoints = endpoint({
  method: 'GET',
  path: '/api/points',
  summary: "The company's points: its balance and ledger; sorts by created_at or points",
  access: 'ordering',
  input: ListQuery,
  output: Ledger,
});

export const listDealerPoints = endpoint({
  ...listPoints,
  path: '/api/admin/points/:company_id',
  summary: "A dealer's points: its balance and ledger",
  access: 'admin',
  input: object({ company_id: Id, ...listQuery }),
});

export const correctDealerPoints = endpoint({
  method: 'POST',
  path: '/api/admin/points/:company_id',
  summary: "Adds to a dealer's points, or with a negative number takes them off",
  access: 'admin',
  idempotent: true,
  input: object({
    company_id: Id,
    points: whole(
      -MAX_CORRECTION,
      MAX_CORRECTION,
      (points) => (points !== 0 && Math.abs(points) <= MAX_CORRECTION) || 'Vul 1 tot 10.000.000 punten in.',
    ),
    description: requiredText(200, 'Vul een reden in.'),
  }),
  output: object({ balance: integer() }),
});
