import type { Rolldown } from 'vite';

/** What the screens with a size limit consist of. They must not load what only other pages need. */
const FIRST_SCREENS = {
  home: /\/(HomePage|QuoteBanner|NewQuoteButton|CartButton|OpenLeadsBadge)\.tsx$/,
  login: /\/LoginPage\.tsx$/,
};

/** At half of this, the file that most pages load is over three times as large. */
const COMMON_FROM_PAGES = 12;

function firstScreensOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const screens = Object.entries(FIRST_SCREENS).filter(([, file]) => [...users].some((user) => file.test(user)));
  return screens.map(([name]) => name).join('-') || null;
}

/** Icons come through one index, so each would seem to be needed by every screen. */
const isIcon = (id: string): boolean => id.includes('/node_modules/lucide/');

/** Left alone, the build makes a file for each set of pages that shares a module: about a hundred requests for a page. */
export const chunks: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'index', tags: ['$initial'] },
    { name: 'icons', test: isIcon, minShareCount: 4 },
    { name: firstScreensOf, debugName: 'first screens', test: (id) => !isIcon(id), minShareCount: 2 },
    { name: 'common', minShareCount: COMMON_FROM_PAGES },
  ],
};
