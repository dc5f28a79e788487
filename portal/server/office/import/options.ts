import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { importOrders } from '../../../../shared/api/office/dealer-import.ts';

export type ImportOptions = Omit<InputOf<typeof importOrders>, 'file'>;

/** How many records an answer shows. */
export const SAMPLE = 20;
