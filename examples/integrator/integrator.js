const cart = document.querySelector('lamel-cart');
const byId = (id) => document.getElementById(id);

function log(name, data) {
  const item = document.createElement('li');
  item.textContent = `${name} ${JSON.stringify(data)}`;
  byId('log').prepend(item);
}

for (const name of ['ready', 'step', 'configure', 'cart-change', 'edit', 'browse', 'checkout', 'lead', 'error']) {
  document.addEventListener(`lamel-${name}`, ({ type, detail }) => log(type, detail));
}

// GA4, through Google Tag Manager's data layer.
window.dataLayer ??= [];

document.addEventListener('lamel-cart-change', ({ detail: { action, line, cart } }) => {
  const event = { add: 'add_to_cart', remove: 'remove_from_cart' }[action];
  if (!event) return;
  const cents = line.unitPriceCents ?? 0;
  const ecommerce = {
    currency: cart.currency,
    value: (cents * line.quantity) / 100,
    items: [{ item_id: line.product, item_name: line.title, price: cents / 100, quantity: line.quantity }],
  };
  window.dataLayer.push({ ecommerce: null }, { event, ecommerce });
  log(`GA4 ${event}`, ecommerce);
});

// A real shop posts the lines to its own server, which makes this call: a price from a browser proves nothing.
document.addEventListener('lamel-checkout', async (event) => {
  if (!byId('own-checkout').checked) return;
  event.preventDefault();
  const response = await fetch('/api/embed/pk_demo/price', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ lines: event.detail.cart.lines }),
  });
  log('priced again', (await response.json()).totals);
});

/** A refusal also arrives as `lamel-error`, which is logged above. */
function onClick(id, action) {
  byId(id).addEventListener('click', () => action().catch(() => {}));
}

onClick('copy', async () => {
  const last = (await cart.getCart()).lines.at(-1);
  await cart.updateLine(last?.id, { quantity: (last?.quantity ?? 0) + 1 });
});
onClick('refuse', () => cart.addLine({ product: 'rolluik', answers: { breedte: 9000, hoogte: 1200 } }));
onClick('clear', () => cart.clearCart());
