import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { call } from '../../../api/client';
import type { RequestError } from '../../../api/request-error';
import { refreshData } from '../../../kit';
import { pathOfOnly } from '../states';

/** Queues captures. A single one opens its page, where the user watches it being sealed. */
export function useCapture() {
  const navigate = useNavigate();
  return useMutation<void, RequestError, string[]>({
    async mutationFn(urls) {
      const path = pathOfOnly(await call('createCaptures', { urls }));
      await (path ? navigate(path) : refreshData());
    },
  });
}
