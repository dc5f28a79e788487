export const texts = {
  title: 'Kiosk',
  intro: 'Laat bezoekers van je showroom zelf zonwering samenstellen op dit apparaat.',
  promises: [
    'Bezoekers zien alleen consumentenprijzen.',
    'Het portaal is in deze browser op slot, ook in andere tabbladen.',
    'Wie klaar is vraagt een offerte aan, of jij neemt de winkelwagen over.',
    'Afsluiten kan alleen met jouw wachtwoord. Laat deze browser het niet onthouden.',
  ],
  takenOver: 'De producten staan in je winkelwagen. Open die op je eigen apparaat: daar staan inkoopprijzen.',
  start: 'Kiosk starten',
  toPortal: 'Terug naar het portaal',

  welcome: 'Stel zelf je zonwering samen',
  welcomeText: 'Kies een product, vul je maten in en zie meteen de prijs.',
  cart: 'Winkelwagen',
  restart: 'Opnieuw beginnen',
  restartQuestion: 'Je keuzes en je winkelwagen worden gewist.',
  fullScreen: 'Volledig scherm',
  back: 'Terug',

  request: 'Offerte aanvragen',
  requestText:
    'Je ontvangt een overzicht per e-mail en we nemen contact met je op. Alleen je naam en e-mailadres zijn verplicht.',
  comment: 'Opmerking',
  consent: (dealer: string): string =>
    `${dealer} mag mijn gegevens bewaren en contact met mij opnemen over deze aanvraag.`,
  send: 'Aanvraag versturen',
  total: 'Totaal incl. BTW',
  thanks: (name: string): string => `Bedankt, ${name}`,
  thanksText: (number: number): string =>
    `Je aanvraag heeft nummer ${number}. Het overzicht komt per e-mail, en we nemen snel contact met je op.`,
  done: 'Klaar',

  idle: 'Ben je er nog?',
  idleText: (seconds: number): string =>
    `Over ${seconds} ${seconds === 1 ? 'seconde' : 'seconden'} wissen we je keuzes en gegevens, voor de volgende bezoeker.`,
  stay: 'Ik ben er nog',

  adviser: 'Adviseur',
  password: (name: string): string => `Wachtwoord van ${name}`,
  takeOver: (count: number, asQuote: boolean): string =>
    `Neem ${count === 1 ? 'het product' : `de ${count} producten`} over in ${asQuote ? 'een nieuwe offerte' : 'mijn winkelwagen'}`,
  leave: 'Kiosk afsluiten',
};
