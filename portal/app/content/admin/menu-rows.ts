import { newId } from '../../../../shared/api/client.ts';
import type { MenuLeaf, MenuSetting } from '../../../../shared/api/content/site-admin.ts';

/** The menu while it is edited: flat, in order, and with keys that outlast a move. */
export interface MenuRow extends MenuLeaf {
  key: string;
  /** The key of the item that it stands under; empty in the main menu. */
  parent: string;
}

export function toRows(items: MenuSetting[]): MenuRow[] {
  return items.flatMap(({ children, ...item }) => {
    const key = newId();
    return [{ ...item, key, parent: '' }, ...children.map((child) => ({ ...child, key: newId(), parent: key }))];
  });
}

export const under = (rows: MenuRow[], parent: string): MenuRow[] => rows.filter((row) => row.parent === parent);

export function toItems(rows: MenuRow[]): MenuSetting[] {
  const leaf = ({ name, link, roles }: MenuRow): MenuLeaf => ({ name, link, roles });
  return under(rows, '').map((row) => ({ ...leaf(row), children: under(rows, row.key).map(leaf) }));
}

/** Swaps it with its neighbour on the same level, if it has one. */
export function move(rows: MenuRow[], row: MenuRow, step: -1 | 1): MenuRow[] {
  const level = under(rows, row.parent);
  const other = level[level.indexOf(row) + step];
  return other ? rows.with(rows.indexOf(row), other).with(rows.indexOf(other), row) : rows;
}

/** A changed row keeps its place; a new one, or one with another parent, comes last on its level. */
export function put(rows: MenuRow[], row: MenuRow): MenuRow[] {
  const place = rows.findIndex(({ key, parent }) => key === row.key && parent === row.parent);
  return place < 0 ? [...rows.filter(({ key }) => key !== row.key), row] : rows.with(place, row);
}

export function without(rows: MenuRow[], gone: MenuRow): MenuRow[] {
  return rows.filter(({ key, parent }) => key !== gone.key && parent !== gone.key);
}
