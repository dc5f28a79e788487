import type { ReactElement } from 'react';

const GROUPS = {
  processing: ['Order', 'Nieuw', 'Bevestigd', 'Akkoord', 'In behandeling', 'Ingepland'],
  attention: ['Niet opgepakt', 'Nog te plannen', 'Wacht op inmeten', 'Wacht op prijs', 'Aangevraagd', 'Verlopen'],
  sent: ['Offerte', 'Verstuurd', 'Verzonden', 'Afhalen', 'Prijs gegeven'],
  production: ['Klaar voor productie', 'In productie'],
  ready: ['Geproduceerd'],
  completed: ['Geleverd', 'Gefactureerd', 'Gemonteerd', 'Betaald', 'Geaccepteerd'],
  rejected: ['Afgewezen', 'Montage met inmeetfout', 'Niet bezorgd', 'Niet leverbaar'],
  cancelled: ['Geannuleerd'],
};

/** The status of an order, quote, lead or assembly order, by its Dutch name. Any other, such as Concept, is grey. */
export function StatusBadge({ status }: { status: string }): ReactElement {
  const group = Object.entries(GROUPS).find(([, names]) => names.includes(status))?.[0] ?? 'default';
  return (
    <span className="badge status" data-status={group}>
      {status}
    </span>
  );
}
