export const texts = {
  otherCosts: 'Overige kosten',
  assembly: 'Montage',
  noProducts: 'Er zijn nog geen producten toegevoegd aan deze offerte. Voeg eerst een product toe.',
  unconfigured:
    'Niet alle producten zijn geconfigureerd. Ga naar de producten pagina en configureer de producten met de rode markeringen.',
  zeroPrice:
    'Een product in deze offerte heeft geen prijs. Pas het aan, verwijder het of neem contact op met de binnendienst.',
  unavailable: ({ label, reason }: { label: string; reason: string }): string => `${label}: ${reason}`,
  onRequest: 'Er staat nog een prijs op aanvraag. Vraag die aan bij de binnendienst, en accepteer het antwoord.',
  assumed: 'Er zijn keuzes voor de klant aangenomen. Bevestig die eerst, of pas ze aan.',
  unanswered: (questions: string[]): string =>
    `De volgende verplichte vragen zijn nog niet beantwoord: ${questions.join(', ').replaceAll('?, ', '? ')}`,
  noPartner: 'Je hebt nog geen montagepartner gekozen, kies deze eerst en ga dan naar de volgende stap.',
  noImages:
    'Montageafbeeldingen veld mag niet leeg zijn, voeg minimaal één afbeelding toe. Als er wel een afbeelding staat en je krijgt deze melding, herlaad de pagina en probeer opnieuw.',
  discountTooHigh: 'De korting is hoger dan het totaal.',
  requiredFields: 'Vul alle verplichte velden in.',
  invalidEmail: 'Het ingevoerde e-mailadres is niet geldig. Controleer het alstublieft.',
};
