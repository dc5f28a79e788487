import * as api from '../../../../../shared/api/closing.ts';
import { acceptedQuote, BOTH } from '../../../../support/closing.ts';
import { owned } from '../entries.ts';
import { quote } from './quotes.ts';

const signed = async (scene) => ({ ...(await quote(scene)), ...BOTH });
const accepted = async ({ owner }) => ({ id: (await acceptedQuote(owner)).id });

export default [
  owned(api.getSignatures, quote),
  ...[api.saveSignatures, api.confirmQuote].map((call) => owned(call, signed)),
  ...[api.getClosing, api.getConfirmationPdf].map((call) => owned(call, accepted)),
];
