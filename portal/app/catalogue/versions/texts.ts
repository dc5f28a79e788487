import { formatDate } from '../../../../shared/text/dates.ts';
import { counted } from '../../../../shared/text/numbers.ts';

export const texts = {
  title: 'Versies',
  subtitle:
    'Wijzigingen staan in het concept tot je ze publiceert. Bestellingen en verstuurde offertes houden hun prijzen.',
  draft: 'Concept',
  draftHint: 'Wat je niet aanvinkt, blijft in het concept staan.',
  noChanges: 'Geen wijzigingen',
  noChangesText: 'Wat je aan producten, prijslijsten of onderdelen verandert, verschijnt hier.',
  open: 'Openen',
  discard: 'Verwerpen',
  discardNamed: (title: string): string => `Wijziging aan ${title} verwerpen`,
  discardText: 'Het wordt weer zoals het nu live staat. Dit kun je niet ongedaan maken.',
  usedBy: (titles: string[]): string =>
    `Gebruikt door ${titles.length > 4 ? counted(titles.length, 'product', 'producten') : titles.join(', ')}`,
  changes: (count: number): string => `Wijzigingen (${count})`,
  effects: 'Effect op de prijzen',
  blocked: 'Los eerst de fouten op.',
  casesFail: 'Publiceren kan als de controleprijzen uitkomen.',
  unconfirmed: (count: number): string => `Bevestig eerst wat opvalt${count > 1 ? ` (nog ${count})` : ''}.`,
  ready: 'Gecontroleerd en klaar om te publiceren.',
  warnings: (count: number): string => `${counted(count, 'punt', 'punten')} om na te kijken.`,
  overruled: (titles: string[]): string =>
    `De geplande versie vervangt op haar datum je wijziging aan ${titles.join(', ')}. Trek die versie in als dat niet de bedoeling is.`,
  publish: 'Publiceren',
  publishTitle: (count: number): string => `${counted(count, 'wijziging', 'wijzigingen')} publiceren`,
  publishText: 'Winkelwagens, conceptoffertes en sjablonen krijgen de nieuwe prijzen, en melden wat er is veranderd.',
  when: 'Wanneer',
  now: 'Nu',
  later: 'Op een datum',
  date: 'Ingangsdatum',
  dateHint: 'De versie gaat om 00:00 uur in, met wat je tot dan nog publiceert.',
  note: 'Notitie',
  noteHint: 'Voor jezelf en je collega’s, zoals Prijzen 2027.',
  plan: 'Inplannen',
  published: (version: number): string => `Versie ${version} staat live`,
  plannedOn: (day: string): string => `Gepland voor ${formatDate(day)}`,
  history: 'Gepubliceerde versies',
  noVersions: 'Nog niets gepubliceerd',
  version: 'Versie',
  named: (version: number): string => `Versie ${version}`,
  liveAt: 'Ingangsmoment',
  author: 'Door',
  commandLine: 'Systeem',
  statuses: { planned: 'Gepland', live: 'Live', past: 'Eerder' },
  sameAsBefore: 'Gelijk aan de versie ervoor.',
  restore: 'Terugzetten',
  restoreTitle: (version: number): string => `Versie ${version} terugzetten?`,
  restoreText:
    'Alle producten, prijzen en onderdelen worden direct weer zoals in die versie. Het concept blijft bewaard.',
  withdraw: 'Intrekken',
  withdrawTitle: 'De geplande versie intrekken?',
  withdrawText:
    'De wijzigingen komen terug in het concept, naast wat daar al staat. Een bedrag dat je intussen hebt verbeterd, krijgt de verhoging ook. Zet het concept iets op een andere waarde dan de geplande versie, dan gaat het concept voor.',
  downloadVersion: (version: number): string => `Versie ${version} downloaden`,
  export: 'Exporteren',
  import: 'Inlezen',
  importTitle: 'Catalogus inlezen',
  importText:
    'Kies een zip-bestand met een hele catalogus, zoals Exporteren het maakt. Het komt in het concept: wat er niet in staat, vervalt zodra je publiceert.',
  importReplaces: (count: number): string =>
    `Dit vervangt ${count === 1 ? 'de wijziging die nu in het concept staat' : `de ${count} wijzigingen die nu in het concept staan`}. Exporteer eerst als je die wilt bewaren.`,
  zip: 'Zip-bestand',
  importing: 'Bezig met inlezen en controleren…',
  importOvertaken:
    'Het concept is intussen gewijzigd, door een collega of door je vorige poging. Bekijk het eerst, of kies het bestand opnieuw om het te vervangen.',
  imported: (count: number): string =>
    count === 0
      ? 'Ingelezen. Deze catalogus is gelijk aan wat nu live staat.'
      : `Ingelezen, met ${counted(count, 'wijziging', 'wijzigingen')} in het concept.`,
};
