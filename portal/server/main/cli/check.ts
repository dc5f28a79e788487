import { parseArgs } from 'node:util';
import { CatalogueError, describeFault, loadCatalogue } from '../../catalogue/load.ts';

export async function run(args: string[]): Promise<number> {
  const [dir, extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!dir || extra) {
    console.error('Usage: lamel check DIR');
    return 2;
  }
  try {
    const { catalogue, warnings } = await loadCatalogue(dir);
    for (const warning of warnings) console.error(describeFault(warning));
    const counts = {
      product: catalogue.products.length,
      grid: Object.keys(catalogue.grids).length,
      part: catalogue.parts.length,
      ...(catalogue.lists && { list: Object.keys(catalogue.lists).length }),
      ...(catalogue.tables && { table: Object.keys(catalogue.tables).length }),
      ...(catalogue.charges && { charge: catalogue.charges.length }),
      ...(catalogue.cases && { case: catalogue.cases.length }),
      warning: warnings.length,
    };
    const told = Object.entries(counts).map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
    console.log(`OK: ${told.join(', ')}`);
    return 0;
  } catch (error) {
    if (!(error instanceof CatalogueError)) throw error;
    console.error(error.message);
    return 1;
  }
}
