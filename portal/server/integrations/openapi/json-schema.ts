import type { Shape } from '../../../../shared/api/endpoint.ts';
import { hintsOf } from '../../../../shared/api/fields.ts';

export type JsonSchema = Record<string, unknown>;

/** In a request a field with a default can be left out; an answer always has it. */
export type Side = 'request' | 'answer';

export const isRequired = (shape: Shape, side: Side): boolean =>
  shape.validate(undefined, { coerce: side === 'request' })[0] !== undefined;

export const fieldsOf = (shape: Shape): [string, Shape][] => Object.entries(shape.schema ?? {});

/** A record and a tuple show their members only while they walk a value. */
const membersOf = (shape: Shape, sample: unknown): Shape[] =>
  [...shape.entries(sample, { branch: [], path: [] })].map(([, , member]) => member as Shape);

export function objectSchema(fields: [string, Shape][], side: Side): JsonSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, field]) => [name, jsonSchema(field, side)])),
    required: fields.filter(([, field]) => isRequired(field, side)).map(([name]) => name),
  };
}

function bare(shape: Shape, side: Side): JsonSchema {
  switch (shape.type) {
    case 'string':
    case 'integer':
    case 'number':
    case 'boolean':
      return { type: shape.type };
    case 'literal':
      return { enum: [shape.schema] };
    case 'enums': {
      const values = Object.values(shape.schema);
      return { ...(values.every((value) => typeof value === 'string') && { type: 'string' }), enum: values };
    }
    case 'array':
      return { type: 'array', items: shape.schema ? jsonSchema(shape.schema, side) : {} };
    case 'tuple':
      return { type: 'array', prefixItems: membersOf(shape, []).map((member) => jsonSchema(member, side)) };
    case 'record': {
      const [, value] = membersOf(shape, { key: undefined });
      return { type: 'object', additionalProperties: value ? jsonSchema(value, side) : true };
    }
    case 'object':
    case 'type':
      return shape.schema ? objectSchema(fieldsOf(shape), side) : { type: 'object' };
    case 'file':
      return { type: 'string', contentMediaType: 'application/octet-stream' };
    case 'union':
      // Only `oneOf` tells its members.
      return { anyOf: (hintsOf(shape).members as Shape[] | undefined)?.map((member) => jsonSchema(member, side)) };
    default:
      // An opaque document: any value.
      return {};
  }
}

export function jsonSchema(shape: Shape, side: Side): JsonSchema {
  const { members: _, ...hints } = hintsOf(shape);
  const schema = { ...bare(shape, side), ...hints };
  if (!shape.is(null)) return schema;
  if (Array.isArray(schema.anyOf)) schema.anyOf.push({ type: 'null' });
  if (schema.type) schema.type = [schema.type, 'null'].flat();
  if (Array.isArray(schema.enum)) schema.enum = [...new Set([...schema.enum, null])];
  return schema;
}
