import type { importOrders } from '../../../../shared/api/dealer-import.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';

export type ImportOptions = Omit<InputOf<typeof importOrders>, 'file'>;

/** How many records an answer shows. */
export const SAMPLE = 20;
