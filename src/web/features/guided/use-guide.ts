import { queryClient } from '../../api/session';
import { useLoad } from '../../api/use-load';

const POLL_MS = 3000;

/** It polls, since the phone and the console both move a recording on. */
export const useGuide = (token: string) =>
  useLoad('viewGuide', { token }, ({ status }) => status !== 'preserved' && POLL_MS);

export const refreshGuide = () => queryClient.invalidateQueries({ queryKey: ['data', 'viewGuide'] });
