import { correctPoints } from '../points/correct-points.ts';
import { daysAgo, type Filler } from './filler.ts';

/** It runs before the orders, which earn the rest. */
export const fillPoints: Filler = async (tx, { company, company2, users }) => {
  const staff = { id: users.beheer, impersonatorId: null };
  const corrections: [days: number, company: number, points: number, description: string][] = [
    [420, company, 1250, 'Beginsaldo uit het vorige portaal'],
    [420, company2, 480, 'Beginsaldo uit het vorige portaal'],
    [405, company, 250, 'Deelname aan de montagetraining'],
    [390, company, -600, 'Ingewisseld voor een stalenkoffer'],
  ];
  for (const [days, company_id, points, description] of corrections)
    await correctPoints(daysAgo(tx, days), staff, { company_id, points, description });
};
