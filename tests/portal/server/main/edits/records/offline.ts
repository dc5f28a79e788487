import { getDeviceWork } from '../../../../../../shared/api/offline/device.ts';
import { removeQuoteLines } from '../../../../../../shared/api/quotes/quote-lines.ts';
import { noEdit } from '../entries.ts';

export default [
  noEdit('It stores nothing', getDeviceWork),
  noEdit('It removes, with a `base` only what is as it was seen', removeQuoteLines),
];
