import { enums } from '#generated/enums';
import type { Handlers, SharedHandler } from '../../http/call';
import { wholeList } from '../../http/paging';
import type { Uses } from '../../services';
import { summariseCapture } from '../captures';
import {
  changeNotes,
  deleteAttestation,
  openEvidence,
  payForAttestation,
  restoreAttestation,
} from '../evidence';
import { viewAttestation } from './detail';
import { listAttestations, listLabels } from './list';
import { activityOf } from './statistics';

export function recordHandlers(services: Uses<'db' | 'config' | 'jobs'>) {
  const { db, config } = services;
  const update: SharedHandler<'updateCapture'> = ({ caller, path, body, commit }) =>
    commit(async (tx) =>
      summariseCapture(tx, caller, await changeNotes(services, tx, caller, path.id, body)),
    );

  return {
    listAttestations: ({ caller, body }) => listAttestations(services, caller, body),
    listCaptures: ({ caller, body }) => listAttestations(services, caller, body, enums.CaptureType),
    listRightsConfirmations: ({ caller, query }) =>
      listAttestations(services, caller, query, ['file', 'hash']),
    getActivity: ({ caller, body }) => activityOf(services, caller, body),
    listLabels: ({ caller }) => listLabels(db, caller).then(wholeList),

    getAttestation: ({ caller, body }) => viewAttestation(db, caller, body.id),
    openEvidence: ({ caller, body, commit }) => commit((tx) => openEvidence(services, tx, caller, body)),

    updateCapture: update,
    setLabels: update,
    payForAttestation: ({ caller, path, commit }) =>
      commit(async (tx) => summariseCapture(tx, caller, await payForAttestation(tx, caller, path.id))),
    deleteAttestation: ({ caller, path, commit }) =>
      commit(async (tx) =>
        summariseCapture(tx, caller, await deleteAttestation(tx, caller, path.id, config.undoDays)),
      ),
    restoreAttestation: ({ caller, path, commit }) =>
      commit(async (tx) => summariseCapture(tx, caller, await restoreAttestation(tx, caller, path.id))),
  } satisfies Partial<Handlers>;
}
