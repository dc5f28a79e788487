import { MAX_LINES, MAX_REMARK } from '../../../../shared/api/limits.ts';

const lines = (count: number): string => `${count} ${count === 1 ? 'regel' : 'regels'}`;

export const texts = {
  reference: 'Referentie',
  quantity: 'Aantal',
  remark: 'Opmerking',
  unitPrice: 'Stukprijs',
  remarkTooLong: `Een opmerking heeft ten hoogste ${MAX_REMARK} tekens.`,
  cancel: 'Annuleren',
  missing: (title: string): string => `${title} is nog niet ingevuld`,
  needsAttention: (count: number): string => `${lines(count)} ${count === 1 ? 'kan' : 'kunnen'} zo niet`,
};

export const houseTexts = {
  title: 'Meerdere tegelijk',
  first: 'Stel eerst één product samen. Daarna opent de lijst, waarin je per raam alleen de maten typt of plakt.',
  single: 'Toch één product',
  intro:
    'Typ een regel per raam, of plak cellen uit Excel, met of zonder kopregel. De overige keuzes komen uit je samenstelling.',
  row: 'Regel',
  cell: (title: string, row: number): string => `${title}, regel ${row}`,
  removeRow: (row: number): string => `Regel ${row} verwijderen`,
  addColumn: 'Kolom toevoegen',
  addColumnFor: (title: string): string => `Kolom ${title} toevoegen`,
  removeColumn: (title: string): string => `Kolom ${title} verwijderen`,
  clear: 'Opnieuw beginnen',
  clearQuestion: 'Wil je alle regels van deze lijst wissen?',
  earlier: (count: number): string =>
    `Van een eerdere samenstelling staat nog een lijst met ${lines(count)} open. Zet je die terug, dan krijgen ze de keuzes van dit product.`,
  keepEarlier: 'Terugzetten',
  dropEarlier: 'Weggooien',
  workedOut: 'Per regel bepaald:',
  keep: 'Overal hetzelfde:',
  total: (withVat: boolean): string => `Totaal ${withVat ? 'incl.' : 'excl.'} BTW`,
  add: (count: number): string => `${lines(count)} toevoegen`,
  added: (count: number): string => `${lines(count)} toegevoegd`,
  addedSome: (count: number): string => `${lines(count)} toegevoegd. Wat niet kon, staat hieronder.`,
  close: 'Sluiten',
  ignored: (names: string[]): string => `Niet overgenomen, want onbekend of dubbel: ${names.join(', ')}.`,
  tooWide: 'Je plakte meer kolommen dan de lijst heeft. Plak de kopregel mee, of voeg eerst de kolommen toe.',
  tooLong: `Een lijst heeft ten hoogste ${MAX_LINES} regels. Er is niets geplakt.`,
  noRows: 'In wat je plakte staan geen regels.',
  unnamed: 'een kolom zonder kop',
};

export const changeTexts = {
  title: 'Keuze in één keer wijzigen',
  step: 'Welke keuze?',
  value: 'Wordt',
  choose: 'Kies een optie',
  ral: 'RAL-nummer',
  sameColour: 'Ook de andere delen die nu deze kleur hebben',
  line: 'Product',
  now: 'Nu',
  outcome: 'Wijziging',
  unchanged: 'Blijft gelijk',
  lapses: 'vervalt',
  save: (count: number): string => `${lines(count)} wijzigen`,
  saved: (count: number): string => `${lines(count)} gewijzigd`,
};
