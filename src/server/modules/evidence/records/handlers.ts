import { enums } from '#generated/enums';
import type { Handlers, SharedHandler } from '../../../http/call';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { activityOf } from './activity';
import { recordViewing } from './custody';
import { deleteAttestation, restoreAttestation } from './deletion';
import { detail } from './detail';
import { findReadable, isSealed } from './find';
import { listAttestations, listLabels } from './list';
import { changeNotes } from './notes';
import { openEvidence } from './staff';
import { summarise } from './views';

export function recordHandlers(services: Uses<'db' | 'config' | 'jobs'>) {
  const { db, config } = services;
  const update: SharedHandler<'updateCapture'> = ({ caller, path, body, commit }) =>
    commit((tx) => changeNotes(tx, caller, path.id, body).then(summarise));

  return {
    listAttestations: ({ caller, body }) => listAttestations(services, caller, body),
    listCaptures: ({ caller, body }) => listAttestations(services, caller, body, enums.CaptureType),
    listRightsConfirmations: ({ caller, query }) =>
      listAttestations(services, caller, query, ['file', 'hash']),
    getActivity: ({ caller, body }) => activityOf(services, caller, body),
    listLabels: ({ caller }) => listLabels(db, caller).then(wholeList),

    async getAttestation({ caller, body }) {
      const row = await findReadable(db, caller, body);
      if (isSealed(row)) await recordViewing(db, row.id, caller.actor);
      return { ...(await detail(db, row)), readOnly: row.accountId !== caller.holder.id || undefined };
    },

    openEvidence: ({ caller, body, commit }) => commit((tx) => openEvidence(services, tx, caller, body)),

    updateCapture: update,
    updateRightsConfirmation: update,
    setLabels: update,
    deleteAttestation: ({ caller, path, commit }) =>
      commit((tx) => deleteAttestation(tx, caller, path.id, config.undoDays).then(summarise)),
    restoreAttestation: ({ caller, path, commit }) =>
      commit((tx) => restoreAttestation(tx, caller, path.id).then(summarise)),
  } satisfies Partial<Handlers>;
}
