import {
  CheckOutlined,
  ClockCircleOutlined,
  DeleteOutlined,
  DesktopOutlined,
  DownloadOutlined,
  EditOutlined,
  FilePdfOutlined,
  FlagOutlined,
  PayCircleOutlined,
  RadarChartOutlined,
  ReloadOutlined,
  StopOutlined,
  UndoOutlined,
} from '@ant-design/icons';
import type { Attestation } from '#generated/types';
import { linkTo, PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { dialog, type Action } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { FEEDBACK_TEXTS } from './feedback';
import {
  evidenceLink,
  isCapture,
  isFetched,
  isReleased,
  isRemote,
  isRunning,
  mayChange,
  remoteBrowserLink,
} from './states';
import { TEXTS } from './texts';

function DeleteQuestion() {
  return useText()(TEXTS.deleteQuestion, { days: usePlatform().undoDays });
}

export const DOWNLOADS: Action<Attestation>[] = [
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
];

const CHANGES: Action<Attestation>[] = [
  {
    label: TEXTS.toBrowser,
    icon: <DesktopOutlined />,
    prominent: true,
    when: (row) => isRemote(row) && (row.status === 'queued' || row.status === 'collecting'),
    to: remoteBrowserLink,
  },
  {
    label: TEXTS.pay,
    icon: <PayCircleOutlined />,
    prominent: true,
    when: ({ status, purgeAt }) => status === 'awaitingPayment' && !purgeAt,
    operation: 'payForAttestation',
    done: TEXTS.paid,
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
    when: (row) => isFetched(row) && (row.status === 'failed' || row.status === 'cancelled') && !row.purgeAt,
    operation: 'retryCapture',
    done: TEXTS.requeued,
  },
  {
    label: TEXTS.captureAgain,
    icon: <ReloadOutlined />,
    prominent: true,
    when: (row) =>
      isFetched(row) && row.outcome === 'partial' && !isRunning(row) && !row.nextAttemptId && !row.purgeAt,
    operation: 'retryCapture',
    done: TEXTS.capturingAgain,
    next: evidenceLink,
  },
  {
    label: TEXTS.openRemotely,
    icon: <DesktopOutlined />,
    prominent: true,
    when: (row) => isFetched(row) && row.warnings.length > 0 && !isRunning(row) && !row.purgeAt,
    to: ({ source = '', cases }) =>
      withQuery(PAGES.newRemoteBrowser, {
        url: source,
        caseId: cases?.find(({ access }) => access === 'write')?.id,
      }),
  },
  {
    label: TEXTS.monitor,
    icon: <RadarChartOutlined />,
    when: ({ method, status, purgeAt }) => method === 'browser' && status === 'collected' && !purgeAt,
    to: ({ id }) => withQuery(PAGES.newMonitor, { attestationId: id }),
  },
  {
    label: TEXTS.cancel,
    icon: <StopOutlined />,
    prominent: true,
    when: (row) => isFetched(row) && (row.status === 'queued' || row.status === 'collecting'),
    operation: 'cancelCapture',
    done: TEXTS.cancelled,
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
    to: (row) => linkTo(isCapture(row) ? PAGES.editCapture : PAGES.editRightsConfirmation, row),
  },
  {
    label: FEEDBACK_TEXTS.give,
    icon: <FlagOutlined />,
    when: (row) => isFetched(row) && row.outcome !== undefined && !row.purgeAt,
    dialog: dialog('giveFeedback', {
      description: FEEDBACK_TEXTS.whatIsShared,
      fields: ['reason', 'message'],
      done: FEEDBACK_TEXTS.given,
    }),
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

export const ACTIONS: Action<Attestation>[] = [
  ...DOWNLOADS,
  ...CHANGES.map((action) => ({
    ...action,
    when: (row: Attestation) => mayChange(row) && (action.when?.(row) ?? true),
  })),
];
