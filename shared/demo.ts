// Demo data: these people do not exist.

export const DEMO_PASSWORD = 'zonwering-demo';

/** Each logs in as `<key>@example.com`. */
export const DEMO_USERS = {
  dealer: { first_name: 'Daan', last_name: 'Dealer', role: 'Dealer', company: 0 },
  adviseur: { first_name: 'Anouk', last_name: 'Adviseur', role: 'Verkoopadviseur', company: 0 },
  dealer2: { first_name: 'Dewi', last_name: 'Dealer', role: 'Dealer', company: 1 },
  monteur: { first_name: 'Milan', last_name: 'Monteur', role: 'Montagepartner', company: null },
  beheer: { first_name: 'Bo', last_name: 'Beheerder', role: 'Beheerder', company: null },
};
