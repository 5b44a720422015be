import {
  CheckOutlined,
  ClockCircleOutlined,
  DeleteOutlined,
  DownloadOutlined,
  EditOutlined,
  FilePdfOutlined,
  ReloadOutlined,
  UndoOutlined,
} from '@ant-design/icons';
import type { Attestation } from '#generated/types';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import type { Action } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { isCapture, isReleased, isRunning } from './states';
import { TEXTS } from './texts';

function DeleteQuestion() {
  return useText()(TEXTS.deleteQuestion, { days: usePlatform().undoDays });
}

export const ACTIONS: Action<Attestation>[] = [
  {
    label: TEXTS.package,
    icon: <DownloadOutlined />,
    prominent: true,
    when: isReleased,
    run: ({ no, bytes }) => download(urlOf('downloadPackage', { attestationNo: no }), `${no}.zip`, bytes),
  },
  {
    label: TEXTS.certificate,
    icon: <FilePdfOutlined />,
    prominent: true,
    when: isReleased,
    run: ({ id, no }) => download(urlOf('downloadCertificate', { id }), `${no}.pdf`),
  },
  {
    label: TEXTS.timestamp,
    icon: <ClockCircleOutlined />,
    when: isReleased,
    run: ({ no }) => download(urlOf('downloadTimestamp', { ano: no }), `${no}.tsr`),
  },
  {
    label: TEXTS.confirm,
    icon: <CheckOutlined />,
    prominent: true,
    when: ({ status, purgeAt }) => status === 'awaitingConfirmation' && !purgeAt,
    operation: 'confirmCapture',
    done: TEXTS.confirmed,
  },
  {
    label: COMMON.retry,
    icon: <ReloadOutlined />,
    prominent: true,
    when: ({ status, purgeAt }) => status === 'failed' && !purgeAt,
    operation: 'retryCapture',
    done: TEXTS.requeued,
  },
  {
    label: TEXTS.restore,
    icon: <UndoOutlined />,
    prominent: true,
    when: ({ purgeAt }) => purgeAt !== undefined,
    operation: 'restoreAttestation',
    done: TEXTS.restored,
  },
  {
    label: TEXTS.edit,
    icon: <EditOutlined />,
    when: ({ purgeAt }) => !purgeAt,
    to: (row) => `${isCapture(row) ? '/onlineForensics/url' : '/confirmWeigh'}/edit/${row.id}`,
  },
  {
    label: TEXTS.delete,
    icon: <DeleteOutlined />,
    when: (row) => !row.purgeAt && !isRunning(row),
    operation: 'deleteAttestation',
    question: DeleteQuestion,
    done: TEXTS.deleted,
    undo: 'restoreAttestation',
  },
];
