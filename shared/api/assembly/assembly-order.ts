import { array, boolean, enums, type Infer, integer, nullable, number, object, string } from 'superstruct';
import { ASSEMBLY_STATUSES, HOLDS } from '../../assembly/status.ts';
import { CustomerFields } from '../customers/customers.ts';
import { UnpricedLine } from '../line.ts';
import { IntakeAnswer } from '../quotes/quote.ts';

export const MAX_ASSEMBLY_COMMENTS = 200;
export const MAX_MISFITS = 2000;

export const AssemblyRow = object({
  id: integer(),
  /** That of the manufacturer's order. */
  number: string(),
  status: enums(ASSEMBLY_STATUSES),
  hold: nullable(enums(HOLDS)),
  /** A measuring error is open, whatever the status. */
  misfit_open: boolean(),
  customer: CustomerFields,
  dealer_name: string(),
  /** Empty while there is no partner. */
  partner_name: string(),
  planned_date: nullable(string()),
  /** `HH:MM` on the Dutch clock, or empty. */
  planned_from: string(),
  planned_until: string(),
  created_at: string(),
});
export type AssemblyRow = Infer<typeof AssemblyRow>;

export const AssemblyLine = object({
  ...UnpricedLine.schema,
  /** The fitter reported that it does not fit. */
  misfit: boolean(),
  /** How many of it have been ordered again with new sizes. */
  replaced: integer(),
  /** The number of its order, if it replaces another line. */
  replacement_in: nullable(string()),
});
export type AssemblyLine = Infer<typeof AssemblyLine>;

/** The manufacturer's word on an order. `id` is the order's number in its own books. */
const Supply = object({
  number: string(),
  id: nullable(string()),
  delivery_date: nullable(string()),
  status: string(),
  delivery_condition: nullable(string()),
});
export type Supply = Infer<typeof Supply>;

/** It has no field for a product's price, for any role. */
export const AssemblyOrder = object({
  ...AssemblyRow.schema,
  assembly: object({
    id: integer(),
    status: enums(ASSEMBLY_STATUSES),
    title: string(),
    /** The instruction for the fitter. */
    content: string(),
    /** Of the situation, from the dealer; paths under `/storage/`. */
    images: array(string()),
    /** Of the finished work. */
    photos: array(string()),
    /** The partner. */
    user_id: nullable(integer()),
    desired_installation_date: nullable(string()),
    desired_installation_comment: string(),
  }),
  order_items: array(AssemblyLine),
  /** The open measuring errors, oldest first. One that names no line is about any of them. */
  misfits: array(
    object({ id: integer(), line_id: nullable(string()), text: string(), author: string(), created_at: string() }),
  ),
  question_answers: array(IntakeAnswer),
  va: object({ name: string(), phone_number: string(), email: string(), dealer_name: string() }),
  isp: Supply,
  /** The orders that replace a line. */
  replacements: array(Supply),
  comments: array(object({ id: integer(), author: string(), text: string(), created_at: string() })),
  /** Oldest first. Work that was redone is handed over again. `created_at` is when the server got it. */
  handovers: array(
    object({
      name: string(),
      remark: string(),
      pdf_path: string(),
      device_time: nullable(string()),
      created_at: string(),
    }),
  ),
  /** The customer has signed for the work as it stands. */
  handed_over: boolean(),
  /** The customer has signed for all but the products of the open measuring errors. */
  handed_over_partly: boolean(),
  /** What the quote charges for assembly, in euros. Null for the partner. */
  price: nullable(number()),
  /** Null for the partner. */
  dealer: nullable(
    object({
      order_id: integer(),
      quote_id: nullable(integer()),
      partner: nullable(object({ phone_number: string(), email: string() })),
    }),
  ),
});
export type AssemblyOrder = Infer<typeof AssemblyOrder>;
