export const texts = {
  title: 'Logboek',
  subtitle: 'Wie wat heeft gewijzigd, en wanneer.',
  search: 'Naam of nummer',
  action: 'Gebeurtenis',
  allActions: 'Alle soorten',
  allOf: (subject: string): string => `${subject}: alles`,
  when: 'Tijdstip',
  subject: 'Betreft',
  by: 'Door',
  nobody: 'Klant of systeem',
  as: (name: string): string => `als ${name}`,
  empty: 'Geen gebeurtenissen gevonden.',
};
