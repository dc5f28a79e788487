import { enums, type Infer, integer, object, optional, type Struct, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { listQuery, type Page, paged } from '../fields.ts';

export const MAX_MANUAL_MEGABYTES = 50;

/** Motors, measuring instructions and product information. */
export const ManualCategory = enums(['1', '2', '3']);
export type ManualCategory = Infer<typeof ManualCategory>;

export const Manual = object({
  id: integer(),
  name: string(),
  category: ManualCategory,
  /** Under `/storage/`. */
  pdf_path: string(),
  /** In bytes. */
  size: integer(),
  updated_at: string(),
});
export type Manual = Infer<typeof Manual>;

export const listManuals = endpoint({
  method: 'GET',
  path: '/api/manuals',
  summary: 'Manuals, of one category or all; sorts by name, category or updated_at',
  access: 'content',
  input: object({ ...listQuery, category: optional(ManualCategory) }),
  output: object({
    ...(paged(Manual).schema as object),
    meta: object({ per_page: integer() }),
  }) as unknown as Struct<Page<Manual> & { meta: { per_page: number } }, unknown>,
});
