export const deskTexts = {
  company: {
    title: 'Vul je bedrijfsgegevens in',
    note: 'Je naam, je adres en het e-mailadres van de binnendienst. Ze staan in het portaal en op elke orderbevestiging.',
    label: 'Naar instellingen',
  },
  unnamed: (name: string): string =>
    `Vul nog je eigen naam in. In het portaal en op elke orderbevestiging staat nu ${name}.`,
  product: {
    title: 'Publiceer je eerste product',
    note: 'Lees je prijsboek in en maak er een product mee. Dealers zien het zodra je publiceert.',
    label: 'Naar producten',
  },
  unpublished: 'Je bent begonnen, maar dealers zien je producten pas als je ze publiceert.',
  terms: {
    title: 'Zet je algemene voorwaarden erin',
    note: 'Dealers gaan er bij elke bestelling mee akkoord. Je kunt ze uit een document plakken.',
    label: 'Naar de voorwaarden',
  },
  mail: {
    title: 'Verstuur een testmail',
    note: 'Dan weet je dat uitnodigingen en orderbevestigingen de deur uit gaan.',
    label: 'Naar de testmail',
  },
  dealer: {
    title: 'Nodig je eerste dealer uit',
    note: 'Je geeft een naam, een korting en een e-mailadres op. Of lees al je dealers in uit een spreadsheet.',
    label: 'Naar dealers',
  },
  uninvited: {
    note: 'Je dealers staan erin, maar kunnen pas inloggen als je ze uitnodigt.',
    label: 'Naar gebruikers',
  },
};

export const dealerTexts = {
  address: {
    title: 'Vul je bedrijfsadres in',
    note: 'Daar worden je bestellingen bezorgd, en het staat op wat je klanten van je krijgen.',
    label: 'Naar je gegevens',
  },
  order: {
    title: 'Plaats je eerste bestelling',
    note: 'Vul de maten in en je ziet meteen je inkoopprijs. Je bestelt pas als je de winkelwagen afrondt.',
  },
  startWith: (product: string): string => `Begin met ${product}`,
  toParts: 'Naar onderdelen',
  inCart: { note: 'Je winkelwagen staat klaar. Rond hem af om te bestellen.', label: 'Naar de winkelwagen' },
  nothingOnSale: 'Dit kan zodra de binnendienst de producten heeft klaargezet.',
  website: {
    title: 'Geef het adres van je website op',
    note: 'Dan kunnen je klanten daar zelf een product samenstellen en een offerte aanvragen.',
    label: 'Naar Mijn website',
  },
  snippet: {
    title: 'Zet de configurator op je website',
    note: 'Plak drie regels code in je pagina, of stuur ze naar je webbouwer. Probeer hem daar uit, en deze stap is klaar.',
    label: 'Naar de code',
  },
};

const ASK = 'Vraag wie Lamel heeft geïnstalleerd';

export const mailTexts = {
  subject: 'Testmail',
  body: (site: string): string => `Als je dit leest, kan het portaal van ${site} e-mail versturen.`,
  spam: 'Stond dit bericht bij de ongewenste e-mail? Vraag dan wie je domein beheert om SPF en DKIM in te stellen.',
  checkLink:
    'De knop hieronder hoort je portaal te openen. Doet hij dat niet, dan werken de links in uitnodigingen ook niet.',
  open: 'Open het portaal',

  noServer: `Er is niets verstuurd, want er is geen mailserver ingesteld. ${ASK} om SMTP_URL in te vullen.`,
  accepted: (to: string): string =>
    `De mailserver heeft de testmail voor ${to} aangenomen. Kijk of hij aankomt, ook bij de ongewenste e-mail.`,
  login: `De mailserver weigert de gebruikersnaam of het wachtwoord. ${ASK} om SMTP_URL na te kijken.`,
  sender: (from: string): string => `De mailserver weigert de afzender ${from}. ${ASK} om MAIL_FROM na te kijken.`,
  recipient: (to: string): string => `De mailserver weigert e-mail voor ${to}. Controleer het adres.`,
  later: 'De mailserver neemt de testmail nu niet aan. Probeer het over een paar minuten opnieuw.',
  refused: `De mailserver weigert de testmail. ${ASK} om naar dit antwoord te kijken.`,
  insecure: `Een beveiligde verbinding met de mailserver lukt niet. ${ASK} om SMTP_URL na te kijken.`,
  unreachable: `De mailserver is niet bereikbaar. ${ASK} om SMTP_URL na te kijken.`,
};
