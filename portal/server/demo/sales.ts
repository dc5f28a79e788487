/** Demo data: these customers do not exist. Each quote was sent so many days ago, and signed two days later. */
export const DEMO_SALES = [
  { days: 24, name: 'Femke Toonbeeld', place: 'Woudenberg', rooms: ['Woonkamer', 'Slaapkamer'], fate: 'paid' },
  { days: 11, name: 'Ruben Monster', place: 'Soest', rooms: ['Keuken'], fate: 'deposit' },
  { days: 4, name: 'Amira Mithal', place: 'Amersfoort', rooms: ['Slaapkamer', 'Dakkapel'], fate: 'measuring' },
];
