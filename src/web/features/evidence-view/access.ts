import type { Attestation, ReadingCopy, StoredFile } from '#generated/types';
import { call, urlOf } from '../../api/client';

/** How a viewer reaches files and their reading copies: signed in, or through a share. */
export interface FileAccess {
  sourceOf: (file: { id: string }) => string;
  loadCopy: (id: string) => Promise<ReadingCopy>;
  /** Whether the viewer may attach a copy, or have it made again. */
  mayChange: boolean;
}

const COPIED_ROLES: StoredFile['role'][] = ['original', 'download', 'video'];

export const hasCopy = ({ role }: StoredFile) => COPIED_ROLES.includes(role);

type Viewed = Pick<Attestation, 'cases'> & { readOnly?: boolean };

export const isReadOnly = ({ readOnly = false, cases = [] }: Viewed) =>
  readOnly || (cases.length > 0 && cases.every(({ access }) => access !== 'write'));

export const consoleAccess = (row: Viewed): FileAccess => ({
  sourceOf: ({ id }) => urlOf('getFile', { id }),
  loadCopy: (id) => call('getReadingCopy', { id }, { background: true }),
  mayChange: !isReadOnly(row),
});

export const sharedAccess = (pass: string): FileAccess => ({
  sourceOf: ({ id }) => urlOf('getSharedFile', { id, pass }),
  loadCopy: (id) => call('getSharedCopy', { id, pass }, { background: true }),
  mayChange: false,
});

export const copyQueryKey = (id: string) => ['copy', id];
