import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { call } from '../../../api/client';
import type { RequestError } from '../../../api/request-error';
import { refreshData, useIdempotencyKey } from '../../../kit';
import { pathOfOnly } from '../states';

/** Queues captures. A single one opens its page, where the user watches it being sealed. */
export function useCapture() {
  const navigate = useNavigate();
  const key = useIdempotencyKey();
  return useMutation<void, RequestError, string[]>({
    async mutationFn(urls) {
      key.prepare({ urls });
      const path = pathOfOnly(await call('createCaptures', { urls }, { idempotencyKey: key.current() }));
      key.reset();
      await (path ? navigate(path) : refreshData());
    },
  });
}
