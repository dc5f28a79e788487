import { type AssemblyStatus, ASSEMBLY_STATUS_NAMES as NAMES } from '../../../shared/assembly/status.ts';

export { ASSEMBLY_LABELS as labels } from '../../../shared/assembly/texts.ts';

export const texts = {
  holds: {
    cancelled: 'De bestelling is geannuleerd, dus deze montageopdracht vervalt.',
    measuring: 'De bestelling wacht nog op inmeten en is dus nog niet gemaakt.',
  },
  awaitsPrice: 'De bestelling wacht nog op een prijs. Maak de montageopdracht als je die hebt geaccepteerd.',
  dealerOnly: 'Alleen de dealer kan dit wijzigen.',
  choosePartner: 'Kies een van je montagepartners.',
  exists: 'Deze bestelling heeft al een montageopdracht.',
  nameNeeded: 'Vul de naam van de klant in.',
  whichRecord: 'Geef id voor een montageopdracht, of order_id en data voor een offerte.',
  tooManyPhotos: (max: number): string => `Ten hoogste ${max} afbeeldingen.`,
  tooManyComments: (max: number): string => `Een montageopdracht heeft ten hoogste ${max} opmerkingen.`,
  startNeeded: 'Vul ook de begintijd in.',
  endsFirst: 'De eindtijd moet na de begintijd liggen.',
  notPlanned: 'Deze montage is nog niet ingepland.',
  lineGone: 'Dit product staat niet in deze montageopdracht, of het is al vervangen.',
  tooManyMisfits: 'Bij deze montageopdracht zijn al te veel inmeetfouten gemeld.',
  misfitOpen: 'Er staat nog een inmeetfout open. Bestel het product opnieuw, of meld eerst dat het is opgelost.',
  handedOver: 'De klant heeft al getekend voor de oplevering.',
  changedMeanwhile: 'De producten van deze opdracht zijn net gewijzigd. Bekijk ze en laat de klant opnieuw tekenen.',
  noMisfit: 'Voor dit product is geen inmeetfout gemeld, of het is al opnieuw besteld.',
  noSizes: 'Dit product kan niet met nieuwe maten worden besteld. Stel het opnieuw samen via de winkelwagen.',
  sameSizes: 'Dit zijn dezelfde maten als in de eerste order.',
  left: (count: number): string => `Hiervan kun je er nog ${count} opnieuw bestellen.`,
  replaces: (number: string): string => `Vervangt een product uit order ${number} na een inmeetfout.`,
};

/** `subject` heads the mail, and the notification if it is for the adviser. */
export interface News {
  subject: string;
  text?: string;
}

export const news = {
  open: 'Bekijk de montageopdracht',
  assigned: { subject: 'Nieuwe montageopdracht', text: 'Er staat een montageopdracht voor je klaar.' },
  withdrawn: {
    subject: 'Montageopdracht ingetrokken',
    text: 'Deze opdracht is aan een ander gegeven. Een afspraak die je had gemaakt, vervalt.',
  },
  noPartner: { subject: 'Kies een montagepartner', text: 'De montagepartner uit de offerte is niet meer beschikbaar.' },
  changed: { subject: 'Montageopdracht gewijzigd', text: 'De instructie of de gegevens van de klant zijn gewijzigd.' },
  cancelled: { subject: 'Montageopdracht geannuleerd', text: texts.holds.cancelled },
  released: { subject: 'Maten definitief', text: 'De maten zijn definitief. Print de werkbon zo nodig opnieuw.' },
  revised: (changes: string[]): News => ({
    subject: 'Producten gewijzigd',
    text: ['De fabrikant heeft de bestelling gewijzigd. Print de werkbon opnieuw.', ...changes].join('\n'),
  }),
  unplanned: { subject: 'Afspraak vervallen', text: 'De montage moet opnieuw worden ingepland.' },
  installed: { subject: 'Gemonteerd' },
  planned: (when: string): News => ({ subject: `Montage ingepland op ${when}` }),
  comment: (text: string): News => ({ subject: 'Nieuwe opmerking', text }),
  misfit: (lines: string[], comment = ''): News => ({
    subject: 'Inmeetfout gemeld',
    text: [lines.length ? `Past niet: ${lines.join(', ')}.` : '', comment].filter(Boolean).join('\n'),
  }),
  solved: (text: string): News => ({ subject: 'Inmeetfout opgelost', text }),
  reopened: (from: AssemblyStatus, to: AssemblyStatus, misfitOpen: boolean): News => ({
    subject: `Montage weer op ${NAMES[to]}`,
    text: `De status was ${NAMES[from]}.${misfitOpen ? ' De inmeetfout staat nog open.' : ''}`,
  }),
  partly: (lines: string[], remark: string): News => ({
    subject: 'Gedeeltelijk opgeleverd',
    text: `Nog niet opgeleverd: ${lines.join(', ')}.\n${remark}`.trim(),
  }),
  openPoints: (text: string): News => ({ subject: 'Opgeleverd met restpunten', text }),
  replaced: (line: string): News => ({
    subject: 'Opnieuw besteld',
    text: `${line} is met nieuwe maten besteld. De afleverdatum komt bij de montageopdracht te staan.`,
  }),
  replacementCancelled: { subject: 'Vervangende order geannuleerd' },
};

export const sheetTexts = {
  visit: (name: string): string => `Montage ${name}`,
  site: 'Montageadres',
  notFinal: 'De maten zijn nog niet definitief: de bestelling wacht op inmeten.',
  misfit: 'Past niet',
  replacement: (number: string): string => `Vervanging, order ${number}`,
  question: 'Vraag',
  answer: 'Antwoord',
  fitter: 'Monteur',
  date: 'Opgeleverd op',
  accepted: 'De klant verklaart dat deze producten zijn gemonteerd en opgeleverd, behoudens genoemde restpunten.',
  takenBy: (moment: string, name: string): string => `Getekend op ${moment}, in bijzijn van ${name}`,
  takenEarlier: (moment: string, name: string, received: string): string =>
    `Getekend op ${moment} volgens het toestel, in bijzijn van ${name}. Ontvangen op ${received}`,
  mailSubject: (number: string): string => `Uw opleverbon bij order ${number}`,
  greeting: (name: string): string => `Beste ${name},`,
  mailText: 'Uw zonwering is gemonteerd. In de bijlage vindt u de getekende opleverbon.',
  partlyText: 'Een deel van uw zonwering is gemonteerd. In de bijlage vindt u de getekende opleverbon.',
  regards: (name: string): string => `Met vriendelijke groet,\n${name}`,
};
