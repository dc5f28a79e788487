export const texts = {
  home: 'Wat wil je doen?',
  pinned: 'Deze melding kan niet worden gesloten.',
  gone: 'Dit bestaat niet meer. Iemand anders heeft het waarschijnlijk verwijderd.',
  changed: 'Iemand anders heeft dit intussen gewijzigd.',
  noText: 'Schrijf eerst een tekst.',
  tooDeep: 'De opmaak is te diep genest. Plak de tekst zonder opmaak.',
  unknownDealer: 'Deze dealer bestaat niet.',
  dayPassed: 'Kies vandaag of een latere dag.',

  slugEmpty: 'Gebruik letters of cijfers in het adres.',
  slugReserved: (slug: string): string => `Het adres /${slug} is van het portaal zelf. Kies een ander adres.`,
  slugTaken: (title: string): string => `De pagina '${title}' heeft dit adres al.`,
  termsStay: 'De winkelwagen verwijst naar de algemene voorwaarden. Die blijven daarom zichtbaar, op dit adres.',

  menuEmpty: 'Het menu moet minstens één item hebben.',
  menuLeadsNowhere: (name: string): string => `'${name}' heeft geen bestemming en geen onderliggende items.`,
  menuLink: (name: string): string =>
    `Het adres van '${name}' is ongeldig. Kies een pagina of vul een webadres in, zoals https://www.example.com.`,
  closesFirst: 'De sluitingstijd moet na de openingstijd liggen.',

  noFile: 'Kies een PDF.',
  fileEmpty: 'Het bestand is leeg.',
  fileTooLarge: (megabytes: number): string => `Het bestand is groter dan ${megabytes} MB.`,
  notPdf: 'Dit is geen PDF. Sla het document op als PDF en probeer het opnieuw.',
  pdfCut: 'Deze PDF is onvolledig. Sla hem opnieuw op of download hem nog eens.',
  pictureGone: 'Deze afbeelding bestaat niet meer. Upload haar opnieuw.',
};
