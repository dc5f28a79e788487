export const CHARGE_TEXTS = {
  unavailable: 'Voor deze regels samen is geen prijs bekend. Neem contact op met de binnendienst.',
  onRequest: (amount: string): string => `Prijs op aanvraag bij ${amount}`,
  toMinimum: (amount: string): string => `Nog ${amount} tot het minimum`,
  toWaiver: (amount: string): string => `Nog ${amount} tot deze kosten vervallen`,
  toTier: (now: string, amount: string): string => `Voor ${now}; nog ${amount} tot de volgende staffel`,
  minimumAmount: (amount: string): string => `Het minimumbedrag, voor ${amount}`,
  over: (amount: string): string => `Voor ${amount}`,
  once: (amount: string): string => `Eenmalig voor ${amount}`,
  piece: 'stuk',
  pieces: 'stuks',
};
