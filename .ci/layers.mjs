// Fails on an import against the order of docs/architecture.md. Biome holds the top level, and circles between files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

// biome-ignore format: an order reads best as a line
const AREAS = [
  'catalogue', 'accounts', 'content', 'lines', 'cart', 'shops', 'customers', 'leads', 'points', 'requests',
  'orders', 'quotes', 'assembly', 'closing', 'payments', 'offline', 'kiosk', 'office', 'workshop', 'integrations',
];

/** A folder imports only those before it, types included. `.` is the root's own files. */
const ORDERS = {
  'portal/server': ['core', ...AREAS, 'compat', 'demo', 'main'],
  'portal/app': ['core', 'kit', ...AREAS, 'shell', '.'],
};

const IMPORT = /(?:from|import|module)\s*\(?'(\.\.?\/[^']+)'/g;
const layerOf = (path) => (path.includes(sep) ? path.split(sep)[0] : '.');

function* faultsIn(root, order) {
  for (const file of readdirSync(root, { recursive: true }).filter((name) => /\.(tsx?|css)$/.test(name))) {
    const layer = layerOf(file);
    if (!order.includes(layer)) {
      yield `${join(root, file)} is in no layer`;
      continue;
    }
    for (const [, path] of readFileSync(join(root, file), 'utf8').matchAll(IMPORT)) {
      const target = relative(root, join(root, dirname(file), path));
      if (order.indexOf(layerOf(target)) > order.indexOf(layer)) yield `${join(root, file)} may not import ${target}`;
    }
  }
}

const faults = Object.entries(ORDERS).flatMap(([root, order]) => [...faultsIn(root, order)]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
