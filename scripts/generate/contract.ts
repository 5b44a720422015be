// The bundled contract, and the few ways in which the generators read it.

export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  enum?: string[];
  const?: unknown;
  examples?: unknown[];
  description?: string;
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean;
  pattern?: string;
  uniqueItems?: boolean;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  'x-label'?: string;
  'x-shown'?: string[];
}

interface Parameter {
  $ref?: string;
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  schema: Schema;
}

interface Message {
  $ref?: string;
  content?: Record<string, { schema: Schema }>;
}

interface OperationObject {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security: Record<string, string[]>[];
  'x-roles': string[];
  'x-rate-limit'?: number;
  'x-in-person'?: boolean;
  'x-alias-of'?: string;
  'x-audit'?: { zh: string; en: string };
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface Contract {
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, OperationObject>>;
  components: {
    schemas: Record<string, Schema>;
    parameters: Record<string, Parameter>;
    responses: Record<string, Message>;
  };
}

export const nameOf = (ref: string) => ref.slice(ref.lastIndexOf('/') + 1);

function follow<T extends { $ref?: string }>(item: T, among: Record<string, T>): T {
  if (!item.$ref) return item;
  const target = among[nameOf(item.$ref)];
  if (!target) throw new Error(`The contract has no ${item.$ref}`);
  return target;
}

export const mapValues = <T, U>(record: Record<string, T>, map: (value: T, key: string) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** One level of a schema, with its reference followed and its `allOf` merged. */
export function resolve(contract: Contract, schema: Schema): Schema {
  const { $ref, allOf, ...own } = schema;
  if ($ref) return { ...resolve(contract, follow(schema, contract.components.schemas)), ...own };
  return (allOf ?? [])
    .map((part) => resolve(contract, part))
    .reduce(
      (merged, part) => ({
        ...merged,
        ...part,
        required: [...(merged.required ?? []), ...(part.required ?? [])],
        properties: { ...merged.properties, ...part.properties },
      }),
      own,
    );
}

/** The whole schema without references or prose. `adjust` may change each level. */
export function inline(contract: Contract, schema: Schema, adjust = (level: Schema) => level): Schema {
  const { examples, description, 'x-shown': _shown, items, properties, ...rest } = resolve(contract, schema);
  return adjust({
    ...rest,
    ...(items && { items: inline(contract, items, adjust) }),
    ...(properties && { properties: mapValues(properties, (item) => inline(contract, item, adjust)) }),
  });
}

export function operationsOf(contract: Contract) {
  return Object.entries(contract.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => {
      const parameters = (operation.parameters ?? []).map((item) =>
        follow(item, contract.components.parameters),
      );
      const asSchema = (place: Parameter['in']): Schema => {
        const here = parameters.filter((parameter) => parameter.in === place);
        return {
          type: 'object',
          required: here.filter(({ required }) => required).map(({ name }) => name),
          properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
        };
      };
      const content = operation.requestBody?.content ?? {};
      return {
        ...operation,
        method: method.toUpperCase(),
        path,
        request: {
          path: asSchema('path'),
          query: asSchema('query'),
          header: asSchema('header'),
          body: (content['application/json'] ?? content['multipart/form-data'])?.schema,
        },
        accepts: Object.keys(content),
        credentials: operation.security.flatMap((scheme) => Object.keys(scheme)),
        scopes: operation.security.flatMap((scheme) => scheme.apiKey ?? []),
        replies: mapValues(
          operation.responses,
          (item) => follow(item, contract.components.responses).content ?? {},
        ),
      };
    }),
  );
}
