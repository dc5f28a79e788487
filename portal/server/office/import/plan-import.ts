import { readSheets } from '../../core/sheets/read.ts';
import type { ImportJob, Plan } from './job.ts';
import { planDealers } from './plan-dealers.ts';
import { planOrders } from './plan-orders.ts';

/** Reads a file into the rows that it would add, without a database. Throws a `SheetError`. */
export async function planImport({ title, bytes, installed, options }: ImportJob): Promise<Plan> {
  return (title === 'dealers' ? planDealers : planOrders)(await readSheets(bytes), installed, options);
}
