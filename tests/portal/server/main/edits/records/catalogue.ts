import { allRoutes } from '../../../../../../portal/server/main/app.ts';
import { noEdit } from '../entries.ts';

const endpoints = allRoutes().map(({ endpoint }) => endpoint);

export default [
  noEdit(
    "The catalogue's draft has revisions of its own, and its own tests of them",
    ...endpoints.filter(({ path }) => path.startsWith('/api/admin/catalogue/')),
  ),
];
