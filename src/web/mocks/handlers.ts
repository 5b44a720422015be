import { http, HttpResponse, type HttpHandler } from 'msw';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import { OPERATION_IDS, type Answer } from './call';
import { placeholderFor } from './placeholders';
import { readCall } from './read-call';

const slotsIn = (id: OperationId) => operations[id].pathParameters.length;

/** One handler for each operation. As on the server, a fixed path wins over one with a parameter. */
export function createHandlers(base: string, answer: Answer): HttpHandler[] {
  return [...OPERATION_IDS]
    .sort((one, other) => slotsIn(one) - slotsIn(other))
    .map((id) => {
      const { method, path } = operations[id];
      const route = http[method.toLowerCase() as Lowercase<typeof method>];
      return route(base + path.replace(/\{(\w+)\}/g, ':$1'), async ({ request, params }) => {
        const reply = await answer(await readCall(id, request, { ...params }), request);
        if (reply instanceof Response) return reply;
        return reply.body ? HttpResponse.json(reply.body, { status: reply.status }) : placeholderFor(id);
      });
    });
}
