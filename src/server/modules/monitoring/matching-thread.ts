import * as m from '#matching';
type M = Pick<typeof m, 'changesBetween' | 'narrowed' | 'withOutline' | 'restlessPlaces'>;
export const onThread = async <N extends keyof M>(n: N, ...a: Parameters<M[N]>) =>
  (m[n] as unknown as (...x: unknown[]) => ReturnType<M[N]>)(...a);
