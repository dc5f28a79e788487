import type { MailBlock } from '../../../shared/api/mailbox.ts';
import { dropUndelivered, sendMail } from '../core/mail/send-mail.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';

interface Letter {
  site: string;
  /** The link's address, in a mail that has one. */
  url: string;
}

const NOT_YOU = 'Was jij dit niet? Kies dan meteen een nieuw wachtwoord en neem contact op met de binnendienst.';
const IGNORE = 'Heb je dit niet aangevraagd? Dan hoef je niets te doen.';

const MAILS = {
  invitation: ({ site, url }) => [
    `Je uitnodiging voor het portaal van ${site}`,
    `${site} heeft een account voor je klaargezet. Kies een wachtwoord, dan kun je meteen aan de slag.`,
    { button: 'Account activeren', url },
    'De link werkt één keer en is 7 dagen geldig.',
  ],
  reset: ({ url }) => [
    'Kies een nieuw wachtwoord',
    'Met de knop hieronder kies je een nieuw wachtwoord.',
    { button: 'Nieuw wachtwoord kiezen', url },
    `De link werkt één keer en is 30 minuten geldig. ${IGNORE}`,
  ],
  verification: ({ site, url }) => [
    'Bevestig je e-mailadres',
    `Bevestig dat dit het e-mailadres is van je account bij ${site}.`,
    { button: 'E-mailadres bevestigen', url },
    `De link werkt één keer en is 24 uur geldig. ${IGNORE}`,
  ],
  emailChanged: () => [
    'Je e-mailadres is gewijzigd',
    'Je account heeft nu een ander e-mailadres. Met dit adres kun je niet meer inloggen.',
    'Wist je hier niet van? Neem dan meteen contact op met de binnendienst.',
  ],
  passwordChanged: () => [
    'Je wachtwoord is gewijzigd',
    'Je account heeft een nieuw wachtwoord. Je bent op je andere apparaten uitgelogd.',
    NOT_YOU,
  ],
  twoFactorOn: () => ['2FA is ingesteld', 'Bij het inloggen vragen we voortaan ook een code uit je app.', NOT_YOU],
  twoFactorOff: () => ['2FA is uitgeschakeld', 'Je logt nu in met alleen je wachtwoord.', NOT_YOU],
  twoFactorReset: () => [
    'Je 2FA is gewist',
    'De binnendienst heeft de 2FA van je account gewist. Log in met je wachtwoord en stel 2FA opnieuw in.',
    'Heb je hier niet om gevraagd? Neem dan meteen contact op met de binnendienst.',
  ],
  recoveryCodeUsed: () => [
    'Er is een herstelcode gebruikt',
    'Er is ingelogd met een van je herstelcodes. Onder Mijn gegevens zie je hoeveel je er nog hebt, en maak je nieuwe.',
    NOT_YOU,
  ],
} satisfies Record<string, (letter: Letter) => [subject: string, ...blocks: MailBlock[]]>;

export interface Addressee {
  id: number;
  email: string;
  first_name: string;
}

export async function mailUser(tx: Services, to: Addressee, kind: keyof typeof MAILS, url = ''): Promise<void> {
  const site = (await readSettings(tx)).site_name;
  const [subject, ...blocks] = MAILS[kind]({ site, url });
  const origin = { company_id: null, path: `/beheer/gebruikers/${to.id}` };
  // A new invitation voids the one before it.
  if (kind === 'invitation') await dropUndelivered(tx, origin.path);
  await sendMail(tx, { to: to.email, sender: site, subject, blocks: [`Beste ${to.first_name},`, ...blocks], origin });
}
