// The shape of generated/reference.ts.

export interface ReferenceField {
  name: string;
  type: string;
  required: boolean;
  description?: string;
}

export interface ReferenceOperation {
  id: string;
  tag: string;
  summary: string;
  description?: string;
  parameters: ReferenceField[];
  body: ReferenceField[];
  replyType: string;
  reply: ReferenceField[];
  example: Record<'path' | 'query' | 'body', Record<string, unknown>>;
}
