import { type Fault, type Path, pathText } from '../../../shared/catalogue/fault.ts';
import { columnLetters, type SheetFault } from '../core/sheets/sheet.ts';
import { type FolderFault, inSheet } from './folder-fault.ts';
import type { JsonFile } from './json-file.ts';

export type Files = [file: string, bytes: Uint8Array][];

/** The file that an item of the catalogue came from. Paths start at that item. */
export interface Origin {
  place(fault: Fault): FolderFault;
  /** The file with a line or a cell: `grids/xp.csv F8`. */
  address(path: Path): string;
}

/** By the first keys of an item's path, such as `tables/max_hoogte` and `charges`. */
export type Origins = Map<string, Origin>;

export function jsonOrigin(file: string, json: JsonFile): Origin {
  return {
    place({ severity, path, position, cause }) {
      const place = (word: string): string => pathText(path) + (position ? `, ${word} ${position}` : '');
      return {
        severity,
        file,
        ...json.locate(path, position),
        place: { en: place('position'), nl: place('teken') },
        cause,
      };
    },
    address: (path) => `${file}:${json.locate(path).line}`,
  };
}

export function sheetOrigin(file: string, cellAt: (path: Path) => Omit<SheetFault, 'cause'> | undefined): Origin {
  return {
    place: ({ severity, path, cause }) => inSheet(file, { ...(path.length > 0 && cellAt(path)), cause }, severity),
    address(path) {
      const { row, column } = cellAt(path) ?? {};
      return row && column ? `${file} ${columnLetters(column)}${row}` : file;
    },
  };
}

/** The origin of a path from the catalogue, and the rest of that path. */
export function originOf(origins: Origins, path: Path): [Origin | undefined, Path] {
  const length = origins.has(`${path[0]}`) ? 1 : 2;
  return [origins.get(path.slice(0, length).join('/')), path.slice(length)];
}
