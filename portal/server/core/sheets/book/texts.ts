import { type Cause, quoted } from '../../../../../shared/text/cause.ts';
import type { Cell } from '../sheet.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });

/** The name of a price that a page tells apart by its order alone. */
export const nthPrice = (index: number): string => `prijs ${index + 1}`;

export const SURCHARGES = 'meerprijzen';

export const BOOK = {
  tooMany: (most: number): Cause =>
    cause(`there are more than ${most} tables; split the book`, `Er zijn meer dan ${most} tabellen. Splits het boek.`),
  scattered: cause(
    'a sheet has too many cells outside any table; remove that sheet',
    'Een blad heeft te veel cellen buiten de tabellen. Verwijder dat blad.',
  ),
  nothing: cause('no grid, list or table was found here', 'Hier is geen prijstabel, lijst of tabel gevonden.'),
  loose: (text: Cell): Cause =>
    cause(
      `${quoted(text)} belongs to no table, and was not read`,
      `${quoted(text)} hoort bij geen enkele tabel, en is niet ingelezen.`,
    ),
  headless: cause(
    'these numbers have no sizes or headings over them',
    'Boven deze getallen staan geen maten of kolomkoppen.',
  ),
  otherCount: (cell: Cell, count: number): Cause =>
    cause(
      `${quoted(cell)} is not ${count} prices, as the other cells are; write a dash for one that is missing`,
      `In ${quoted(cell)} staan geen ${count} prijzen, zoals in de andere cellen. Zet een streepje voor een prijs die ontbreekt.`,
    ),
  legend: (text: string): Cause =>
    cause(
      `the prices in a cell were named in the order of ${quoted(text)}`,
      `De prijzen in een cel zijn benoemd in de volgorde van ${quoted(text)}.`,
    ),
  joined: (ranges: string[]): Cause =>
    cause(
      `${ranges.join(' and ')} were read as one grid, since their sizes follow on`,
      `${ranges.join(' en ')} zijn als één prijstabel gelezen, want de maten sluiten op elkaar aan.`,
    ),
  tiers: (from: Cell, to: string): Cause =>
    cause(
      `tiers were read as bounds: ${quoted(from)} as ${quoted(to)}`,
      `De staffel is gelezen als grenzen: ${quoted(from)} als ${quoted(to)}.`,
    ),
  dashed: (heading: Cell): Cause =>
    cause(
      `a dash under ${quoted(heading)} means that it cannot be had; write 0 for no surcharge`,
      `Een streepje bij ${quoted(heading)} betekent: niet leverbaar. Maak er 0 van als er geen meerprijs is.`,
    ),
  renamed: (heading: Cell, as: string): Cause =>
    cause(
      `the column ${quoted(heading)} was read as ${quoted(as)}`,
      `De kolom ${quoted(heading)} is gelezen als ${quoted(as)}.`,
    ),
};

export const ASK = {
  unit: cause('are its sizes in cm or in mm?', 'Staan de maten in centimeters of in millimeters?'),
  oddUnit: (unit: string, most: number): Cause =>
    cause(
      `read in ${unit}, its largest size is ${most} mm; is that the unit?`,
      `Gelezen in ${unit} is de grootste maat ${most} mm. Klopt die eenheid?`,
    ),
  vat: cause('do its prices include VAT?', 'Zijn de prijzen inclusief BTW?'),
  axes: cause(
    'the axes have no names; do the widths run along the top?',
    'De assen hebben geen naam. Staan de breedtes in de bovenste rij?',
  ),
  prices: cause('are these numbers prices?', 'Zijn deze getallen prijzen?'),
  listOrTable: cause(
    'are these options to choose from, or a table to look up?',
    'Zijn dit keuzes, of is het een opzoektabel?',
  ),
  name: cause(
    'the page does not say which price this is; what is it for?',
    'Op de pagina staat niet welke prijs dit is. Waarvoor geldt hij?',
  ),
  continues: (name: string): Cause =>
    cause(
      `its sizes follow on those of ${quoted(name)}; is it the same grid?`,
      `De maten sluiten aan op die van ${quoted(name)}. Is het dezelfde prijstabel?`,
    ),
};
