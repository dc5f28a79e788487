import { array, enums, type Infer, integer, nullable, object, optional, partial, string } from 'superstruct';
import { ASSEMBLY_STATUSES } from '../../assembly/status.ts';
import { CustomerChanges, CustomerFields } from '../customers/customers.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import {
  ById,
  Day,
  Download,
  Flag,
  Id,
  list,
  listQuery,
  Moment,
  Nothing,
  oneOf,
  paged,
  printed,
  Quantity,
  requiredText,
  TimeOrBlank,
  text,
} from '../fields.ts';
import { MAX_COMMENT, MAX_LINES } from '../limits.ts';
import { AnswersShape } from '../line.ts';
import { MAX_PHOTOS, PhotoPaths } from '../quotes/photos.ts';
import { Quote } from '../quotes/quote.ts';
import { updateQuoteAssembly } from '../quotes/quotes.ts';
import { Signature } from '../signature.ts';
import { AssemblyOrder, AssemblyRow, MAX_MISFITS } from './assembly-order.ts';

const Status = enums(ASSEMBLY_STATUSES);

/** What only the dealer sets. */
export const Briefing = object({
  user_id: optional(nullable(Id)),
  title: optional(text(200)),
  content: optional(text(MAX_COMMENT)),
  images: optional(PhotoPaths),
  desired_installation_date: optional(nullable(Day)),
  desired_installation_comment: optional(text(500)),
});
export type Briefing = Infer<typeof Briefing>;

export const listAssemblyOrders = endpoint({
  method: 'GET',
  path: '/api/assembly',
  summary:
    "The company's assembly orders, and those assigned to the user; sorts by created_at, number, customer_name, place, planned_date or status",
  access: 'assembly',
  input: object({ ...listQuery, status: optional(Status), upcoming: optional(Flag) }),
  output: paged(AssemblyRow),
});

export const listAssemblyStatuses = endpoint({
  method: 'GET',
  path: '/api/assembly-statuses',
  summary: 'The four statuses, each with how many of your assembly orders have it',
  access: 'assembly',
  input: Nothing,
  output: array(object({ status: Status, name: string(), count: integer() })),
});
export const getAssemblyStatus = endpoint({ ...listAssemblyStatuses, path: '/api/assembly/get-status' });

export const getAssemblyOrder = endpoint({
  method: 'GET',
  path: '/api/assembly/:id',
  summary: 'One assembly order, without product prices',
  access: 'assembly',
  input: ById,
  output: AssemblyOrder,
});

export const saveAssemblyOrder = endpoint({
  method: 'POST',
  path: '/api/assembly/update',
  summary: 'Changes the given fields of an assembly order. A partner can change only `photos`, and add a `comment`',
  access: 'assembly',
  idempotent: true,
  input: object({
    id: Id,
    assembly: optional(object({ ...Briefing.schema, photos: optional(PhotoPaths) })),
    /** The images and photos that the caller knows of. With it, those that someone else has added stay. */
    seen: optional(list(requiredText(300), 10 * MAX_PHOTOS)),
    customer: optional(CustomerChanges),
    comment: optional(text(MAX_COMMENT)),
    ...editing,
  }),
  output: AssemblyOrder,
});

/** One path serves both `saveAssemblyOrder` and `updateQuoteAssembly`; this is the server's view of it. */
export const updateAssembly = endpoint({
  ...saveAssemblyOrder,
  summary: "Changes an assembly order (`id`, `assembly`), or a quote's assembly (`order_id`, `data`)",
  input: partial(object({ ...saveAssemblyOrder.input.schema, ...updateQuoteAssembly.input.schema })),
  output: oneOf([AssemblyOrder, Quote]),
});

export const setAssemblyStatus = endpoint({
  method: 'POST',
  path: '/api/assembly/update-status',
  summary:
    'Sets the status. A measuring error is reported to the adviser, with the lines that do not fit, and stays open under any status',
  access: 'assembly',
  idempotent: true,
  input: object({
    id: Id,
    status: Status,
    line_ids: optional(list(requiredText(100), 2 * MAX_LINES)),
    comment: optional(text(MAX_COMMENT)),
    /** With `pending`: also drops the date of a visit that was made. That of a `scheduled` one always goes. */
    drop_date: optional(Flag),
    ...editing,
  }),
  output: AssemblyOrder,
});

export const solveMisfit = endpoint({
  method: 'POST',
  path: '/api/assembly/:id/misfits/:misfit_id/solved',
  summary: 'Closes a measuring error that needs no replacement. Closing twice is once',
  access: 'assembly',
  input: object({ id: Id, misfit_id: Id, comment: requiredText(MAX_COMMENT, 'Beschrijf hoe het is opgelost.') }),
  output: AssemblyOrder,
});

export const planAssembly = endpoint({
  method: 'POST',
  path: '/api/assembly/:id/plan',
  summary: "Sets the day, and perhaps the hours, of the visit. The status becomes 'scheduled'",
  access: 'assembly',
  input: object({
    id: Id,
    planned_date: Day,
    planned_from: optional(TimeOrBlank),
    planned_until: optional(TimeOrBlank),
    ...editing,
  }),
  output: AssemblyOrder,
});

export const handOverAssembly = endpoint({
  method: 'POST',
  path: '/api/assembly/:id/handover',
  summary: "Takes the customer's signature for the finished work. The status becomes 'installed'",
  access: 'assembly',
  idempotent: true,
  slow: true,
  input: object({
    id: Id,
    name: printed(requiredText(200, 'Vul de naam in van wie tekent.')),
    remark: optional(printed(text(MAX_COMMENT))),
    signature: Signature,
    /** The lines that the customer was shown. If the assembly order has others, the answer is 409. */
    line_ids: optional(list(requiredText(100), 2 * MAX_LINES)),
    /** The open measuring errors, whose products are then left out. If others are open, the answer is 409. */
    misfit_ids: optional(list(Id, MAX_MISFITS)),
    /** What the customer signed for. If the numbers or the choices are others now, the answer is 409. */
    products: optional(
      list(object({ id: requiredText(100), quantity: Quantity, answers: AnswersShape }), 2 * MAX_LINES),
    ),
    /** When the customer signed, by the device's clock. */
    device_time: optional(Moment),
  }),
  output: AssemblyOrder,
});

export const getAssemblyCalendar = endpoint({
  method: 'GET',
  path: '/api/assembly/:id/calendar',
  summary: 'The planned visit as an iCalendar file; 409 while there is none',
  access: 'assembly',
  input: ById,
  output: Download,
});

export const getWorkSheet = endpoint({
  method: 'GET',
  path: '/api/assembly/:id/work-sheet',
  summary: 'The work sheet as a PDF, without prices',
  access: 'assembly',
  slow: true,
  input: ById,
  output: Download,
});

export const getOrderAssembly = endpoint({
  method: 'GET',
  path: '/api/order/:id/assembly',
  summary: "An order's assembly order if it has one, and what is known of its customer",
  access: 'ordering',
  input: ById,
  output: object({ assembly_id: nullable(integer()), number: string(), customer: CustomerFields }),
});

export const createAssemblyOrder = endpoint({
  method: 'POST',
  path: '/api/order/:id/assembly',
  summary: 'Makes the assembly order of an order that has none, and mails the partner',
  access: 'ordering',
  idempotent: true,
  input: object({ id: Id, assembly: Briefing, customer: CustomerChanges }),
  output: object({ id: integer() }),
});
