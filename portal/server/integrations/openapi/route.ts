import type { Endpoint } from '../../../../shared/api/endpoint.ts';
import { getOpenApi } from '../../../../shared/api/integrations/v1.ts';
import { type Route, route } from '../../core/http/route.ts';
import { EMBED_PATH } from '../../shops/embed/cors.ts';
import { openApiDocument } from './document.ts';

const isForOthers = ({ access, path }: Endpoint): boolean => access === 'token' || path.startsWith(EMBED_PATH);

export function openApiRoute(): Route {
  const made = new Map<boolean, string>();
  return route(getOpenApi, ({ input: { all = false }, http, services }) => {
    const endpoints = services.areas.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint));
    const json = made.get(all) ?? JSON.stringify(openApiDocument(all ? endpoints : endpoints.filter(isForOthers)));
    made.set(all, json);
    return http.body(json, 200, { 'Content-Type': 'application/json' });
  });
}
