export const texts = {
  impersonating: 'De kiosk kan alleen worden gestart door de adviseur zelf.',
  wrongPassword: 'Dit wachtwoord klopt niet.',
};
