// Demo data: the manufacturer, its people and its news do not exist.
import type { ManualCategory } from '../../../shared/api/content/manuals.ts';

/** Each has a PDF in `examples/content/`, named by its slug. */
export const DEMO_MANUALS: [ManualCategory, string][] = [
  ['1', 'Buismotor bedraad aansluiten'],
  ['1', 'Buismotor draadloos afstellen'],
  ['1', 'Solarmotor in gebruik nemen'],
  ['1', 'Storingen oplossen'],
  ['1', 'Zender en windsensor koppelen'],
  ['2', 'Rolluik inmeten'],
  ['2', 'Screen inmeten'],
  ['2', 'Zonnescherm inmeten'],
  ['3', 'Productblad rolluik'],
  ['3', 'Productblad screen'],
  ['3', 'Productblad zonnescherm'],
  ['3', 'Productblad los doek'],
];

/** Days ago, tag, title, picture in `examples/content/`, text. */
export const DEMO_NEWS: [number, string, string, string | null, string][] = [
  [
    2,
    'Assortiment',
    'Rolluiken op zonne-energie: geen kabel, geen breekwerk',
    'rolluik',
    `<p>Met de solarmotor hangt een rolluik binnen een uur, zonder dat er een kabel door de gevel hoeft.</p>
<h2>Waar let je op?</h2><ul><li>Het paneel heeft daglicht nodig, geen volle zon.</li><li>De accu zit in de kast, die daardoor een maat groter kan uitvallen.</li><li>De zender is in de fabriek al gekoppeld.</li></ul>
<p>De handleiding staat bij <a href="/documentatie/motoren">Motoren</a>.</p>`,
  ],
  [
    9,
    'Levertijden',
    'Screens weer binnen de gewone levertijd',
    'screen',
    '<p>De achterstand in de doekconfectie is ingelopen. Nieuwe bestellingen leveren we weer binnen de levertijd die bij het product staat.</p><p>De afleverdatum van lopende orders vind je bij <a href="/mijn-bestellingen">Mijn bestellingen</a>.</p>',
  ],
  [
    17,
    'Training',
    'Montagetraining knikarmschermen',
    'zonnescherm',
    '<p>In één ochtend leer je steunen uitzetten, de hellingshoek afstellen en een windsensor inleren. Er is plaats voor twaalf monteurs.</p><p>Aanmelden kan bij de binnendienst.</p>',
  ],
  [
    26,
    'Portaal',
    'Profielen bestel je nu op de millimeter',
    'los-doek',
    '<p>Assen, geleiders en lamellen zagen we op maat. Vul bij <a href="/onderdelen">Onderdelen</a> de lengte in en je ziet meteen de prijs.</p>',
  ],
  [
    41,
    'Service',
    'Zo meld je transportschade',
    null,
    '<p>Controleer de verpakking bij aflevering en laat schade op de vrachtbrief zetten. Mail ons dezelfde dag een foto met het ordernummer.</p>',
  ],
  [
    58,
    'Portaal',
    'Spaar punten op elke geleverde bestelling',
    null,
    '<p>Zodra een bestelling is geleverd, schrijven we de punten bij. Je ziet ze terug op je <a href="/punten-saldo">puntensaldo</a>.</p>',
  ],
  [-14, 'Beurs', 'Bezoek onze stand op de vakbeurs', null, '<p>Vraag je kaarten aan bij de binnendienst.</p>'],
];

export const DEMO_PAGES = [
  {
    title: 'Garantie en service',
    subtitle: 'Wat je van ons mag verwachten, en hoe je een melding doet.',
    for_fitters: true,
    content: `<h2>Garantie</h2><ul><li><strong>5 jaar</strong> op motoren en zenders</li><li><strong>5 jaar</strong> op de constructie en de lak</li><li><strong>3 jaar</strong> op doek</li></ul>
<h2>Een melding doen</h2><ol><li>Zoek het ordernummer op; het staat ook op de sticker in de kast.</li><li>Maak een foto van het hele product en een van het gebrek.</li><li>Mail alles naar <a href="mailto:binnendienst@example.com">de binnendienst</a>.</li></ol>
<blockquote><p>Loopt een motor niet? Kijk eerst bij <a href="/documentatie/motoren">Storingen oplossen</a>.</p></blockquote>`,
  },
  {
    title: 'Levering en afhalen',
    subtitle: 'Onze routes en de tijden van het magazijn.',
    for_fitters: false,
    content:
      '<h2>Bezorgen</h2><p>We rijden elke week een vaste route door heel Nederland. Zorg dat er iemand is die kan helpen lossen.</p><h2>Afhalen</h2><p>Het magazijn is op werkdagen open van 7.30 tot 16.00 uur. Je bestelling staat klaar zodra de status <strong>Afhalen</strong> is.</p>',
  },
];

export const DEMO_TERMS = `<p>Dit is een voorbeeldtekst. Er kunnen geen rechten aan worden ontleend.</p>
<h2>1. Maatwerk</h2><p>We maken elk product op de maten die de dealer opgeeft. De dealer staat in voor die maten.</p>
<h2>2. Wijzigen en annuleren</h2><p>Een bestelling kan worden geannuleerd totdat wij haar hebben bevestigd.</p>
<h2>3. Prijzen en betaling</h2><p>Inkoopprijzen zijn exclusief BTW. De betaaltermijn is 30 dagen na de factuurdatum.</p>`;

export const DEMO_SETTINGS = {
  company_address: 'Voorbeeldweg 1\n1234 AB Demostad',
  company_kvk_number: '00000000',
  company_vat_number: 'NL000000000B01',
  contact_name: 'Bo Beheerder',
  contact_title: 'Medewerker verkoop',
};

/** Days ago, whether it can be dismissed, text. */
export const DEMO_NOTICES: [number, boolean, string][] = [
  [12, true, '<p>De nieuwe doekstalen zijn binnen. Vraag ze aan bij de binnendienst.</p>'],
  [
    1,
    false,
    '<p>Vrijdagmiddag is het magazijn gesloten voor de voorraadtelling. Lees meer over <a href="/levering-en-afhalen">levering en afhalen</a>.</p>',
  ],
];
