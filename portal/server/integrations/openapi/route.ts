import type { Endpoint } from '../../../../shared/api/endpoint.ts';
import { getOpenApi } from '../../../../shared/api/v1.ts';
import type { ServerArea } from '../../area.ts';
import { EMBED_PATH } from '../../embed/cors.ts';
import { type Route, route } from '../../http/route.ts';
import { openApiDocument } from './document.ts';

const isForOthers = ({ access, path }: Endpoint): boolean => access === 'token' || path.startsWith(EMBED_PATH);

export function openApiRoute(areas: () => ServerArea[]): Route {
  const made = new Map<boolean, string>();
  return route(getOpenApi, ({ input: { all = false }, http }) => {
    const endpoints = areas().flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint));
    const json = made.get(all) ?? JSON.stringify(openApiDocument(all ? endpoints : endpoints.filter(isForOthers)));
    made.set(all, json);
    return http.body(json, 200, { 'Content-Type': 'application/json' });
  });
}
