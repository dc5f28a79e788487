import { array, literal, object, optional, record, string } from 'superstruct';
import type { Endpoint } from '../../../../shared/api/endpoint.ts';
import { EVENT_DATA } from '../../../../shared/api/integrations/v1.ts';
import { fieldsOf, isRequired, type JsonSchema, jsonSchema, objectSchema } from './json-schema.ts';

const PARAMETER = /:(\w+)(\{.*\})?/g;

const Refusal = object({ message: string(), errors: optional(record(string(), array(string()))) });

const asJson = (schema: JsonSchema): object => ({ 'application/json': { schema } });

const header = (name: string, required: boolean): object => ({
  name,
  in: 'header',
  required,
  schema: { type: 'string' },
});

function securityOf({ access, scope, method }: Endpoint): object[] {
  if (access === 'token') return [{ token: [scope] }];
  if (access === 'open') return [];
  return [{ ...(access !== 'public' && { session: [] }), ...(method !== 'GET' && { csrf: [] }) }];
}

function operation(endpoint: Endpoint): object {
  const { method, path, summary, access, input, output, upload, idempotent } = endpoint;
  const inPath = [...path.matchAll(PARAMETER)].map(([, name]) => name);
  const inUrl = fieldsOf(input).filter(([name]) => method === 'GET' || inPath.includes(name));
  const inBody = fieldsOf(input).filter(([name]) => method !== 'GET' && !inPath.includes(name));
  const parameters = inUrl.map(([name, field]) => ({
    name,
    in: inPath.includes(name) ? 'path' : 'query',
    required: inPath.includes(name) || isRequired(field, 'request'),
    schema: jsonSchema(field, 'request'),
  }));
  const body = { [upload ? 'multipart/form-data' : 'application/json']: { schema: objectSchema(inBody, 'request') } };
  const answer = output.type === 'download' ? { '*/*': {} } : asJson(jsonSchema(output, 'answer'));
  const words = path.replace(PARAMETER, 'by-$1').replace(/^\/api/, '');
  return {
    operationId: method.toLowerCase() + words.replace(/[\W_]+(\w?)/g, (_, first: string) => first.toUpperCase()),
    summary,
    tags: [access],
    security: securityOf(endpoint),
    parameters: idempotent ? [...parameters, header('Idempotency-Key', access === 'token')] : parameters,
    ...(inBody.length > 0 && { requestBody: { required: true, content: body } }),
    responses: {
      200: { description: 'Success', content: answer },
      default: { description: 'A refusal', content: asJson({ $ref: '#/components/schemas/Refusal' }) },
    },
  };
}

function webhooks(): object {
  const parameters = ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((name) => header(name, true));
  const responses = { '2XX': { description: 'Received. Any other answer is a failure' } };
  return Object.fromEntries(
    Object.entries(EVENT_DATA).map(([type, data]) => {
      const content = asJson(jsonSchema(object({ type: literal(type), timestamp: string(), data }), 'answer'));
      return [type, { post: { parameters, requestBody: { required: true, content }, responses } }];
    }),
  );
}

export function openApiDocument(endpoints: Endpoint[]): Record<string, unknown> {
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(PARAMETER, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operation(endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Lamel', version: '1' },
    servers: [{ url: '/' }],
    paths,
    webhooks: webhooks(),
    components: {
      schemas: { Refusal: jsonSchema(Refusal, 'answer') },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        session: { type: 'apiKey', in: 'cookie', name: 'lamel_session' },
        csrf: { type: 'apiKey', in: 'header', name: 'X-XSRF-TOKEN' },
      },
    },
  };
}
