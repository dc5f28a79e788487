/** A number as people write it, with its country code; one that starts with a single 0 is Dutch. */
function international(number: string): string {
  return number
    .replace(/(\d\s*)\(0\)/, '$1')
    .replace(/[^\d+]/g, '')
    .replace(/^00/, '+')
    .replace(/^0/, '+31');
}

export function telLink(number: string): string {
  return `tel:${international(number)}`;
}

export function whatsappLink(number: string): string {
  return `https://wa.me/${international(number).replace('+', '')}`;
}
