export const texts = {
  waits: 'Dit wacht op verbinding.',
  unsentFirst: 'Dit kan pas als alle wijzigingen van dit apparaat zijn verstuurd. Kijk bij Op dit apparaat.',
  full: 'Niet bewaard: er is geen verbinding, en dit apparaat heeft geen ruimte. Maak ruimte vrij en probeer het opnieuw.',
  invalid: 'Deze waarde is ongeldig.',
  perhapsArrived: 'Dit is lang geleden verstuurd, zonder antwoord. Kijk eerst of het er al staat.',
  hours: 'Vul een begintijd in die voor de eindtijd ligt.',
  noProduct: 'Dit product wordt niet meer verkocht.',
  noSizes: 'Van dit product kunnen de maten zonder verbinding niet worden aangepast.',
  noNumber: '(nummer volgt)',
};

export const changeTitles = {
  job: "Foto's en opmerkingen",
  status: 'Status',
  solved: 'Inmeetfout opgelost',
  plan: 'Afspraak',
  handover: 'Getekende oplevering',
  newQuote: 'Nieuwe offerte',
  quote: 'Gegevens van de offerte',
  added: 'Producten toegevoegd',
  changed: 'Producten gewijzigd',
  removed: 'Producten verwijderd',
  lead: 'Gegevens van de lead',
  sizes: 'Ingemeten maten',
};
