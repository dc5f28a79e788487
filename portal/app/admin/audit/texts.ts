export const texts = {
  title: 'Logboek',
  subtitle: 'Wie wat heeft gewijzigd, en wanneer.',
  search: 'Zoek op gebruiker, dealer of nummer',
  action: 'Gebeurtenis',
  allActions: 'Alle gebeurtenissen',
  allOf: (subject: string): string => `${subject}: alles`,
  when: 'Tijdstip',
  subject: 'Betreft',
  by: 'Door',
  nobody: 'Klant of systeem',
  as: (name: string): string => `als ${name}`,
  empty: 'Geen gebeurtenissen gevonden.',
};
