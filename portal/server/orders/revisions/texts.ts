import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { WAITING } from '../../../../shared/orders/status.ts';

export const texts = {
  notRevisable({ imported, status, progress }: OrderRow): string {
    if (imported) return 'Een bestelling uit het oude dealerportaal kan niet worden gewijzigd.';
    if (WAITING.includes(status)) return `Deze bestelling is nog van de dealer: ze heeft de status '${status}'.`;
    const why = progress ? 'er zijn al stuks van gemaakt' : `ze heeft de status '${status}'`;
    return `Deze bestelling kan niet meer worden gewijzigd: ${why}.`;
  },
  overtaken: (revision: number): string =>
    `Deze bestelling is intussen gewijzigd, en heeft nu revisie ${revision}. Bekijk die eerst.`,
  gone: 'Deze regel staat niet in de bestelling.',
  tooManyLines: (max: number): string => `Een bestelling heeft ten hoogste ${max} regels.`,
  tooManyCharges: (max: number): string => `Een bestelling heeft ten hoogste ${max} toegevoegde kosten.`,
  chargeTwice: 'Deze kosten staan al in de bestelling.',
  amountNeeded: 'Vul een bedrag in.',
  noLines: 'Een bestelling houdt ten minste één regel. Annuleer haar als er niets overblijft.',
  unchanged: 'Er is nog niets gewijzigd.',
  notFree: 'Een product is nooit gratis. Geef het een prijs.',
  priceNeeded: 'Geef een prijs voor wat op aanvraag is.',
  belowZero: 'Het totaal van de bestelling moet boven nul blijven.',
  news: (number: string, revision: number): string =>
    `De binnendienst heeft bestelling ${number} gewijzigd (revisie ${revision}).`,
  product: 'Product',
  sizes: 'Maten',
  quantity: 'Aantal',
  reference: 'Referentie',
  remark: 'Opmerking',
  none: 'geen',
};
