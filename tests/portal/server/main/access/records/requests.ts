import { askOrderPrice, createOrder, decideOrderPrice, getOrder } from '../../../../../../shared/api/orders/orders.ts';
import { askQuotePrice, createQuote, decideQuotePrice } from '../../../../../../shared/api/quotes/quotes.ts';
import { answerRequest, chargedCatalogue, solarLine, yes } from '../../../../../support/charged-catalogue.ts';
import { owned } from '../entries.ts';

async function order({ server, owner }) {
  await server.publish(chargedCatalogue());
  return { id: (await owner(createOrder, { lines: [solarLine()], customer_name: 'Jansen' })).id };
}

async function quote({ server, owner }) {
  await server.publish(chargedCatalogue());
  return { id: (await owner(createQuote, { lines: [solarLine()] })).id };
}

const offered = (make, read) => async (scene) => {
  const { id } = await make(scene);
  const { price_request } = await scene.owner(read, { id });
  return { id, ...yes(await answerRequest(await scene.server.as('beheer'), price_request)) };
};

export default [
  owned(askOrderPrice, order),
  owned(askQuotePrice, quote),
  owned(decideOrderPrice, offered(order, getOrder)),
  owned(decideQuotePrice, offered(quote, askQuotePrice)),
];
