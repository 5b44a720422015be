import { enums } from '#generated/enums';
import type { Handlers, SharedHandler } from '../../../http/call';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { activityOf } from './activity';
import { deleteAttestation, restoreAttestation } from './deletion';
import { viewAttestation } from './detail';
import { listAttestations, listLabels } from './list';
import { changeNotes } from './notes';
import { payForAttestation } from './payment';
import { openEvidence } from './staff';
import { summarise } from './views';

export function recordHandlers(services: Uses<'db' | 'config' | 'jobs'>) {
  const { db, config } = services;
  const update: SharedHandler<'updateCapture'> = ({ caller, path, body, commit }) =>
    commit((tx) => changeNotes(tx, caller, path.id, body).then(summarise));

  const pay: SharedHandler<'payForAttestation'> = ({ caller, path, commit }) =>
    commit((tx) => payForAttestation(tx, caller, path.id).then(summarise));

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
    updateRightsConfirmation: update,
    setLabels: update,
    updateProcess: update,
    payForAttestation: pay,
    payForRecording: pay,
    deleteAttestation: ({ caller, path, commit }) =>
      commit((tx) => deleteAttestation(tx, caller, path.id, config.undoDays).then(summarise)),
    restoreAttestation: ({ caller, path, commit }) =>
      commit((tx) => restoreAttestation(tx, caller, path.id).then(summarise)),
  } satisfies Partial<Handlers>;
}
