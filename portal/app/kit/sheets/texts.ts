import type { Progress } from '../../../../shared/api/progress.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';

export const texts = {
  file: 'Bestand',
  fileHint: (megabytes: number): string =>
    `Excel (.xlsx) of CSV, zoals je het hebt gekregen. Ten hoogste ${megabytes} MB.`,
  paste: 'Of plak de tabel',
  pasteHint: 'Selecteer de cellen in Excel of in een pdf, kopieer ze en plak ze hier.',
  read: 'Tabel lezen',
  pasted: 'Geplakte tabel',
  other: 'Andere kiezen',
  sending: 'Bezig met versturen…',
  storing: ({ done, total }: Progress): string => `Opslaan: ${formatNumber(done)} van ${formatNumber(total)}`,
  reading: 'Bezig met lezen…',
  sheet: 'Welk blad wil je inlezen?',
  decimal: 'Hoe zijn de bedragen geschreven?',
  choose: 'Maak een keuze',
  comma: 'Met een komma: 1.234,50',
  point: 'Met een punt: 1,234.50',
  refused: (count: number): string =>
    count === 1
      ? 'Er is niets overgenomen.'
      : `Er is niets overgenomen. Verbeter deze ${formatNumber(count)} fouten en probeer het opnieuw.`,
  more: (count: number): string => `En nog ${formatNumber(count)}.`,
  unread: 'Controleer wat wel en niet is ingelezen',
  faults: 'Fouten in het bestand',
};
