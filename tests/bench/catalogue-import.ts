import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile from 'write-excel-file/node';
import { readUploadedGrid, saveGrid } from '../../portal/server/catalogue/admin/edit-grid.ts';
import { importPartsFile } from '../../portal/server/catalogue/admin/edit-parts.ts';
import { publishChanges } from '../../portal/server/catalogue/admin/publish-draft.ts';
import { readOverview } from '../../portal/server/catalogue/admin/read-overview.ts';
import { readBook } from '../../portal/server/catalogue/book/read-book.ts';
import { publishCatalogue } from '../../portal/server/catalogue/publish.ts';
import { readConfig } from '../../portal/server/core/config.ts';
import type { Services } from '../../portal/server/core/services.ts';
import { writeSheet } from '../../portal/server/core/sheets/write.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import { smallCatalogue } from '../support/small-catalogue.ts';
import { cost, figure, median, ms, type Row } from './measure.ts';

const ROUNDS = 5;
const count = (length: number) => [...Array(length).keys()];

const IMPORTS = [
  {
    sizes: [100, 200],
    name: (side: number) => `grid of ${side} × ${side}`,
    rows: (side: number, round: number) => [
      ['Hoogte \\ Breedte (mm)', ...count(side).map((column) => 400 + column * 20)],
      ...count(side).map((row) => [
        400 + row * 20,
        ...count(side).map((column) => ({ cents: 50_000 + row * 731 + column * 419 + round })),
      ]),
    ],
    async send(services: Services, file: File) {
      const { grid } = await readUploadedGrid({ file });
      const [{ name, revision }] = (await readOverview(services)).grids;
      await saveGrid(services, null, { name, revision, grid });
    },
  },
  {
    sizes: [5000, 20_000],
    name: (parts: number) => `${parts.toLocaleString('en')} parts`,
    rows: (parts: number, round: number) => [
      ['code', 'omschrijving', 'categorie', 'eenheid', 'prijs'],
      ...count(parts).map((part) => [
        `A-${part}`,
        `Geleider ${part}, crèmewit`,
        `Groep ${part % 40} > Reeks ${part % 7}`,
        part % 3 ? 'stuk' : 'meter',
        { cents: 100 + part + round },
      ]),
    ],
    async send(services: Services, file: File) {
      const input = { file, vat_included: false, replace: true };
      const { revision } = await importPartsFile(services, null, input);
      await importPartsFile(services, null, { ...input, revision });
    },
  },
];

/** Finding and reading every grid of a workbook, as a drop in the back office does. */
async function wholeBook(): Promise<Row> {
  const grid = (title: string, base: number) => [
    [title],
    ['Hoogte \\ Breedte', ...count(30).map((column) => 800 + column * 100)],
    ...count(30).map((row) => [800 + row * 100, ...count(30).map((column) => base + row * 17 + column * 23)]),
    [],
  ];
  const sheets = count(50).map((at) => ({
    sheet: `Model ${at}`,
    data: [...grid('Band', 400 + at), ...grid('Motor', 700 + at)],
  }));
  const content = new Blob([await writeXlsxFile(sheets).toBuffer()]);
  const [ours, peer, grids] = [[], [], new Set()];
  for (const _ of count(ROUNDS + 1)) {
    peer.push(await cost(() => readXlsxFile(content)));
    ours.push(
      await cost(async () => {
        const { found } = await readBook([{ name: 'boek.xlsx', content }], { unit: 'mm' });
        grids.add(found.filter(({ grid }) => grid).length);
      }),
    );
  }
  const time = median(ours.slice(1));
  return {
    measure: 'Find and read: 100 grids of 30 × 30 on 50 sheets',
    ours: ms(time),
    peer: `${ms(median(peer.slice(1)))}, read-excel-file alone`,
    target: 'within 5 s',
    met: time <= 5000 && [...grids].join() === '100',
  };
}

/**
 * The server's work for an import in the back office, on SQLite: the preview, the draft, the list of changes, the checks
 * and the publication, over a live catalogue of the same size in which every price changes. The larger file has four
 * times the cells of the smaller. The peer only parses the file, once. Medians of five, after one round to warm up.
 */
export default async function catalogueImport(): Promise<Row[]> {
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  const services = await openServices(readConfig({ LOG_LEVEL: 'error' }, { dataDir }));
  const found: Row[] = [];
  for (const { sizes, name, rows, send } of IMPORTS) {
    for (const format of ['csv', 'xlsx'] as const) {
      const medians = [];
      for (const size of sizes) {
        await publishCatalogue(services, null, smallCatalogue());
        const [ours, peer] = [[], []];
        for (const round of count(ROUNDS + 1)) {
          const file = new File([await writeSheet(rows(size, round), format)], `lijst.${format}`);
          peer.push(await cost(async () => (format === 'csv' ? Papa.parse(await file.text()) : readXlsxFile(file))));
          ours.push(
            await cost(async () => {
              await send(services, file);
              const { changes, live_version } = await readOverview(services);
              await publishChanges(services, null, { items: changes, live_version, note: '' });
            }),
          );
        }
        medians.push([ours, peer].map((samples) => median(samples.slice(1))));
      }
      const [[small], [large, parsing]] = medians;
      found.push({
        measure: `Import and publish: ${name(sizes[1])}, ${format.toUpperCase()}`,
        ours: `${ms(large)} (${figure(large / small)}× ${name(sizes[0])})`,
        peer: `${ms(parsing)}, ${format === 'csv' ? 'papaparse' : 'read-excel-file'} alone`,
        target: 'within 5 s and 6×',
        met: large <= 5000 && large <= 6 * small,
      });
    }
  }
  found.push(await wholeBook());
  await services.db.destroy();
  await rm(dataDir, { recursive: true });
  return found;
}
