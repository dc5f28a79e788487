import { MAX_LINES } from '../../../shared/api/limits.ts';

export const texts = {
  full: `Een winkelwagen bevat ten hoogste ${MAX_LINES} regels.`,
  ordered: 'Dit is al besteld. Je vindt het bij Mijn bestellingen.',
  partlyOrdered: 'Een deel is intussen al besteld. Wat nu nog in je winkelwagen staat, is nog niet besteld.',
  linesAndItems: 'Geef de regels als lines of als items, niet als beide.',
  gone: 'Deze regel staat niet meer in de winkelwagen.',
  changedElsewhere: 'De winkelwagen is intussen op een andere plek gewijzigd. Controleer hem en bevestig opnieuw.',
};
