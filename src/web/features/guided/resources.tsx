import { QrcodeOutlined } from '@ant-design/icons';
import type { GuidedRecording } from '#generated/types';
import { SCENE_TEXTS } from '#rules/guided';
import { linkTo, PAGES } from '#rules/pages';
import { formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { translate } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE } from '../case-choice';
import { evidenceLink, NOTES, ON_BEHALF_OF, priceAndSealingNotice } from '../evidence';
import { RecordingLayout } from './RecordingLayout';
import { TEXTS } from './texts';

const SCENE = { name: 'scene', label: TEXTS.scene } as const;
const VERDICT = { name: 'verdict', label: TEXTS.verdict } as const;

const actions: Action<GuidedRecording>[] = [
  {
    label: TEXTS.openEvidence,
    prominent: true,
    when: ({ attestationId }) => !!attestationId,
    to: ({ attestationId = '' }) => evidenceLink({ id: attestationId, type: 'mobile' }),
  },
  {
    label: TEXTS.reopen,
    when: ({ status }) => status === 'expired' || status === 'waiting',
    operation: 'reopenGuidedRecording',
    question: TEXTS.reopenQuestion,
  },
  {
    label: TEXTS.again,
    when: ({ status }) => status === 'preserved',
    operation: 'reopenGuidedRecording',
    question: TEXTS.againQuestion,
  },
  {
    label: COMMON.delete,
    when: ({ status }) => status !== 'checking',
    operation: 'deleteGuidedRecording',
    question: TEXTS.deleteQuestion,
    done: COMMON.deleted,
    next: () => PAGES.guidedRecordings,
  },
];

const guidedRecordings: Resource = {
  name: 'guidedRecordings',
  title: TEXTS.title,
  icon: <QrcodeOutlined />,
  group: MENU_GROUPS.live,
  list: listPage('listGuidedRecordings', {
    route: PAGES.guidedRecordings,
    description: TEXTS.about,
    columns: [{ ...SCENE, linksTo: PAGES.guidedRecording }, 'name', 'status', VERDICT, 'createdAt'],
    filters: ['q', SCENE],
    isBusy: ({ status }) => status === 'checking',
    actions,
  }),
  show: showPage('getGuidedRecording', {
    route: PAGES.guidedRecording,
    title: ({ name, scene }) => name ?? translate(SCENE_TEXTS[scene]),
    fields: [SCENE, 'status', 'createdAt', { name: 'expiresAt', label: TEXTS.linkExpires }],
    layout: RecordingLayout,
    isBusy: ({ status }) => status === 'waiting' || status === 'checking',
    actions,
  }),
  create: [
    formPage('createGuidedRecording', {
      route: PAGES.newGuidedRecording,
      title: TEXTS.create,
      description: TEXTS.createAbout,
      submit: TEXTS.next,
      fields: [SCENE, CASE, 'name', ...NOTES, ON_BEHALF_OF],
      after: priceAndSealingNotice('mobile'),
      next: ({ id }) => linkTo(PAGES.guidedRecording, { id }),
    }),
  ],
};

export const resources = [guidedRecordings];
