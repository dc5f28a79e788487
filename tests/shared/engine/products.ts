import type { Offer } from '../../../shared/engine/configuration.ts';
import type { PublicProduct, Step, StepOption } from '../../../shared/engine/product.ts';

const titled = (code: string) => ({ code, title: code[0].toUpperCase() + code.slice(1).toLowerCase() });

export const size = (code: string, min?: number, max?: number, more: Partial<Step> = {}): Step => ({
  ...titled(code),
  type: '1',
  unit: 'mm',
  min,
  max,
  ...more,
});

export const option = (code: string, filter?: string, reason?: string): StepOption => ({
  ...titled(code),
  filter,
  reason,
});

export const choice = (code: string, options: (string | StepOption)[], more: Partial<Step> = {}): Step => ({
  ...titled(code),
  type: '2',
  options: options.map((one) => (typeof one === 'string' ? option(one) : one)),
  ...more,
});

export const productOf = (features: Step[], more: Partial<PublicProduct> = {}): PublicProduct => ({
  slug: 'proef',
  title: 'Proef',
  isp_code: 'P',
  grids: [],
  features,
  ...more,
});

/** Per option: true, or why it is disabled. */
export const availability = (offer: Offer) =>
  Object.fromEntries(offer.options.map(({ option, enabled, reason }) => [option.code, enabled || reason]));
