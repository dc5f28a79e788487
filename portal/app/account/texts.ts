export const texts = {
  logIn: 'Inloggen',
  welcome: 'Log in om te bestellen, offertes te maken en je opdrachten te volgen.',
  pitch: 'Zonwering op maat, tot op de millimeter.',
  email: 'E-mailadres',
  password: 'Wachtwoord',
  rememberMe: 'Ingelogd blijven',
  loggingOut: 'Uitloggen...',
};
