import { array, type Infer, integer, nullable, object, string } from 'superstruct';
import type { Fault } from '../../catalogue/fault.ts';
import type { Table } from '../../engine/link/cells.ts';
import type { Book, Charge, OptionList, Product } from '../../pricing/catalogue.ts';
import { endpoint } from '../endpoint.ts';
import { opaque, requiredText } from '../fields.ts';
import { admin, Revision, ROOT, Saved } from './common.ts';

/** What all products share, beside grids and parts. */
export type SharedItem = OptionList | Table | { charges: Charge[] };

const Item = requiredText(120);

const SharedDetails = object({
  content: opaque<SharedItem>(),
  revision: string(),
  live: nullable(opaque<SharedItem>()),
  used_by: array(string()),
  /** Of a table: how many columns its lookups take as keys. */
  keys: integer(),
  /** Those whose steps its expressions may name, without their prices: a list's first user, or all for the charges. */
  products: opaque<Product[]>(),
  book: opaque<Pick<Book, 'lists' | 'tables'>>(),
});
export type SharedDetails = Infer<typeof SharedDetails>;

export const getSharedItem = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/shared/:item`,
  summary: 'A list (`list:NAME`), a table (`table:NAME`) or the charges (`charges`) in the draft',
  input: object({ item: Item }),
  output: SharedDetails,
});

export const saveSharedItem = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/shared/:item`,
  summary: 'Adds or changes a list, a table or the charges in the draft',
  input: object({ item: Item, revision: Revision, content: opaque<SharedItem>() }),
  output: Saved,
});

export const checkSharedItem = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/shared/:item/faults`,
  summary: 'What the checks say of a list, a table or the charges, and of the first products that read it',
  slow: true,
  input: object({ item: Item }),
  output: array(
    object({
      severity: opaque<Fault['severity']>(),
      item: nullable(string()),
      path: opaque<Fault['path']>(),
      place: string(),
      message: string(),
    }),
  ),
});
