/** By its form only, for the three countries that dealers are in. */
export function isVatNumber(bare: string): boolean {
  return /^(NL\d{9}B\d{2}|BE[01]\d{9}|DE\d{9})$/.test(bare);
}

/** The manufacturer is Dutch. */
export function isForeignVatNumber(bare: string): boolean {
  return isVatNumber(bare) && !bare.startsWith('NL');
}

/** With its check digits (ISO 7064), so that a mistyped account never reaches a customer. */
export function isIban(bare: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(bare)) return false;
  const digits = [...(bare.slice(4) + bare.slice(0, 4))].map((sign) => Number.parseInt(sign, 36)).join('');
  return BigInt(digits) % 97n === 1n;
}

export function formatIban(bare: string): string {
  return bare.replace(/.{4}(?=.)/g, '$& ');
}
