export const texts = {
  backOffice: 'Beheer',
  toPortal: 'Naar het portaal',
  skip: 'Naar de inhoud',
  menu: 'Menu',
  mainMenu: 'Hoofdmenu',
  account: 'Mijn gegevens',
  logOut: 'Uitloggen',
  leaveImpersonation: 'Terug naar beheer',
  greeting: (hour: number): string => (hour < 12 ? 'Goedemorgen' : hour < 18 ? 'Goedemiddag' : 'Goedenavond'),
  expired: 'Log opnieuw in',
  expiredText:
    'Je bent niet meer ingelogd. Wat je hebt ingevuld blijft staan; na het inloggen ga je verder waar je was.',
  otherAccount: 'Inloggen met een ander account',
};
