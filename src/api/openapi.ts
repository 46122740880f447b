import { z } from 'zod';
import { VERSION } from '../version.js';
import { Problem } from './problem.js';
import type { Route } from './route.js';
import { COOKIE } from './sessions.js';

const SECURITY_SCHEMES = {
  key: { type: 'http', scheme: 'bearer' },
  session: {
    type: 'apiKey',
    in: 'cookie',
    name: COOKIE,
    description: 'Set by logging in. Every request but a GET must also send X-CSRF-Token.',
  },
};

type Schema = Record<string, unknown> & { properties?: Record<string, object>; required?: string[] };

/** The OpenAPI 3.1 document, from the same schemas that validate the requests. */
export function openApiFor(routes: Route[]): object {
  const schemas: Record<string, unknown> = {};

  /** Schemas with an id move to `components`, where every route can refer to them. */
  function schemaOf(type: z.ZodType, io: 'input' | 'output'): Schema {
    const json = JSON.stringify(z.toJSONSchema(z.object({ value: type }), { io }));
    const { $defs, properties } = JSON.parse(json.replaceAll('#/$defs/', '#/components/schemas/')) as Schema;
    Object.assign(schemas, $defs);
    return properties?.value as Schema;
  }

  function parametersOf({ path, query, idempotent }: Route) {
    const text = { type: 'string' };
    const { properties = {}, required = [] } = query ? schemaOf(query, 'input') : {};
    return [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: text,
      })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema,
      })),
      ...(idempotent ? [{ name: 'Idempotency-Key', in: 'header', schema: { ...text, maxLength: 255 } }] : []),
    ];
  }

  function requestBodyOf({ body, form, manyFiles }: Route) {
    const binary = { type: 'string', format: 'binary' };
    const file = manyFiles ? { type: 'array', items: binary } : binary;
    const fields = form && schemaOf(form, 'input');
    const content = {
      ...(body && { 'application/json': { schema: schemaOf(body, 'input') } }),
      ...(fields && {
        'multipart/form-data': {
          schema: {
            ...fields,
            properties: { file, ...fields.properties },
            required: ['file', ...(fields.required ?? [])],
          },
        },
      }),
    };
    return (body ?? form) ? { required: !body?.safeParse({}).success, content } : undefined;
  }

  function responsesOf({ replies }: Route) {
    const described = Object.entries(replies).map(([status, { description, json, types = [] }]) => {
      const others = Object.fromEntries(types.map((type) => [type, {}]));
      const content = {
        ...others,
        ...(json && { 'application/json': { schema: schemaOf(json, 'output') } }),
      };
      return [status, { description, ...((json ?? types[0]) && { content }) }] as const;
    });
    const problem = { 'application/problem+json': { schema: schemaOf(Problem, 'output') } };
    return { ...Object.fromEntries(described), default: { description: 'A problem.', content: problem } };
  }

  const paths: Record<string, Record<string, unknown>> = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = {
      operationId: route.name,
      summary: route.summary,
      ...(route.access === 'public' ? { security: [] } : { description: `Least role: ${route.access}.` }),
      parameters: parametersOf(route),
      requestBody: requestBodyOf(route),
      responses: responsesOf(route),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'CPIR', version: VERSION },
    security: [{ key: [] }, { session: [] }],
    paths,
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}
