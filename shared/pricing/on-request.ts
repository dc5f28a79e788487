import { formatEuro } from './money.ts';

export const ON_REQUEST = 'Op aanvraag';

/** An amount in a mail, PDF or sentence. */
export function priceText(cents: number | null): string {
  return cents === null ? ON_REQUEST : formatEuro(cents);
}

/** Whether the sales desk must still give a price. */
export function hasOpenPrice(bill: {
  lines: { on_request?: boolean }[];
  charges: { status: string }[] | null;
}): boolean {
  return (
    bill.lines.some(({ on_request }) => on_request) || !!bill.charges?.some(({ status }) => status === 'on_request')
  );
}
