export const texts = {
  busy: 'Het is nu erg druk op de server. Probeer het zo opnieuw.',
  tooMuch: 'De server is nog bezig met wat je eerder vroeg. Probeer het zo opnieuw.',
};
