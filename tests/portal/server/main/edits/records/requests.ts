import { decideOrderPrice } from '../../../../../../shared/api/orders/orders.ts';
import { decideQuotePrice } from '../../../../../../shared/api/quotes/quotes.ts';
import { offerPrice, refusePrice } from '../../../../../../shared/api/requests/requests.ts';
import { noEdit } from '../entries.ts';

export default [
  noEdit('A step on the version that was shown', offerPrice, refusePrice, decideOrderPrice, decideQuotePrice),
];
