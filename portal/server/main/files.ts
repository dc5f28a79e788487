import { getFile } from '../../../shared/api/files.ts';
import type { ServerArea } from '../core/area.ts';
import { findFile, readStoredFile, removeBytesTask } from '../core/files/files.ts';
import { download } from '../core/http/download.ts';
import { found, notFound } from '../core/http/errors.ts';
import { route } from '../core/http/route.ts';

export const files: ServerArea = {
  tasks: [removeBytesTask],
  // Logos and the like, which a login page or a dealer's website shows.
  files: { public: () => true },
  routes: [
    route(getFile, async ({ services, actor, input, http }) => {
      const file = found(await findFile(services, input.path));
      const rule = services.areas.find((area) => area.files?.[file.kind])?.files?.[file.kind];
      if (!(await rule?.(services, actor?.kiosk ? null : actor, file))) throw notFound();
      http.header(
        'Cache-Control',
        file.kind === 'public' ? 'public, max-age=31536000, immutable' : 'private, no-cache',
      );
      return download(http, await readStoredFile(services, file.path));
    }),
  ],
};
