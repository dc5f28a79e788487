import { object } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Day, Download } from '../fields.ts';

export const exportBookkeeping = endpoint({
  method: 'GET',
  path: '/api/bookkeeping-export',
  summary: 'The accepted quotes and the payments of a period, both days included, as a spreadsheet with VAT per rate',
  access: 'quotes',
  slow: true,
  input: object({ date_from: Day, date_to: Day }),
  output: Download,
});
