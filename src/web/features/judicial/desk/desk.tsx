import { AuditOutlined } from '@ant-design/icons';
import { Card, Input, Tag } from 'antd';
import type { ReactNode } from 'react';
import { enums } from '#generated/enums';
import type {
  JudicialMove,
  JudicialOrder,
  JudicialOrderDetail,
  JudicialService,
  PurchaseStep,
} from '#generated/types';
import { STEP_TEXTS } from '#rules/judicial-texts';
import { linkTo, PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { urlOf } from '../../../api/client';
import { dialog, listPage, showPage, type Action, type Dialog, type Resource } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText, type Translate } from '../../../locales/locale';
import { TwoLines } from '../../evidence';
import { idsOf } from '../EvidencePicker';
import { DEADLINE, JUDICIAL_STATUS, matterColumn, onMove, ORDER_SHOW, SHARED_ACTIONS } from '../order/fields';
import { JudicialLayout } from '../order/OrderLayout';
import { PdfView } from '../PdfView';
import { AGENT_TEXTS, TEXTS } from '../texts';
import { HandlersInput, StepEvidenceInput } from './inputs';
import { DESK_TEXTS } from './texts';

type DeskAction = Action<JudicialOrderDetail>;

const REASON = { name: 'reason', label: TEXTS.reason } as const;
const HANDLERS = {
  fields: [{ name: 'handlerIds', input: <HandlersInput />, help: DESK_TEXTS.handlersHelp }],
} as const;
const LONG_TEXT = <Input.TextArea autoSize={{ minRows: 6, maxRows: 18 }} />;

/** Offers an action only for some services, since its form differs between them. */
const forServices = (isFor: (service: JudicialService) => boolean, action: DeskAction): DeskAction => ({
  ...action,
  when: (row) => isFor(row.service) && (action.when?.(row) ?? true),
});

const recordStepAction = (step: PurchaseStep): DeskAction => ({
  label: fill(DESK_TEXTS.record, { step: STEP_TEXTS[step] }),
  when: onMove(step).when,
  input: ({ id, version }) => ({ id, version, step }),
  dialog: dialog('recordPurchaseStep', {
    description: DESK_TEXTS.stepAbout,
    isWide: true,
    fields: [
      'note',
      {
        name: 'spent',
        required: step === 'payGoods',
        hidden: step !== 'payGoods' && step !== 'sealGoods',
        help: step === 'sealGoods' ? DESK_TEXTS.lastChance : undefined,
      },
      { name: 'attestationIds', input: <StepEvidenceInput />, toWire: idsOf },
    ],
  }),
});

const draftAction = (isAppraisal: boolean) =>
  forServices((service) => (service === 'appraisal') === isAppraisal, {
    label: DESK_TEXTS.draft,
    ...onMove('draft'),
    dialog: dialog('draftDocument', {
      isEdit: true,
      done: COMMON.done,
      isWide: true,
      fields: [
        { name: 'statement', input: LONG_TEXT, help: DESK_TEXTS.countHelp },
        ...(isAppraisal
          ? ([
              { name: 'conclusion', required: true, help: DESK_TEXTS.countHelp },
              { name: 'practiceNo', required: true },
            ] as const)
          : []),
      ],
    }),
  });

const refuseAction = (isPurchase: boolean) =>
  forServices((service) => (service === 'purchase') === isPurchase, {
    label: DESK_TEXTS.refuse,
    ...onMove('refuse'),
    dialog: dialog('refuseOrder', {
      description: DESK_TEXTS.refuseAbout,
      isDangerous: true,
      fields: [
        REASON,
        { name: 'keptFee', help: DESK_TEXTS.keptHelp },
        { name: 'spent', help: DESK_TEXTS.spentHelp, hidden: !isPurchase },
      ],
    }),
  });

/** The action for a move whose label is the text of the same name. */
const moveAction = (move: JudicialMove & keyof typeof DESK_TEXTS, form: Dialog): DeskAction => ({
  label: DESK_TEXTS[move],
  ...onMove(move),
  dialog: form,
});

function acceptAction(isForClient: boolean): DeskAction {
  const authority = { name: 'confirmsAuthority', label: AGENT_TEXTS.confirm, hidden: !isForClient } as const;
  return {
    ...moveAction('accept', dialog('acceptOrder', { fields: [...HANDLERS.fields, authority] })),
    when: (row) => onMove('accept').when(row) && (row.firmName !== undefined) === isForClient,
  };
}

const MAIN_ACTIONS: DeskAction[] = [
  ...[true, false].map(acceptAction),
  ...enums.PurchaseStep.map(recordStepAction),
  ...[true, false].map(draftAction),
  moveAction('cosign', dialog('cosignOpinion', { fields: ['practiceNo'] })),
  moveAction('approve', dialog('approveOrder', { description: DESK_TEXTS.approveAbout })),
  moveAction('post', dialog('postOrder', { fields: ['carrier', 'trackingNo'] })),
];

const ACTIONS: DeskAction[] = [
  ...MAIN_ACTIONS.map((action) => ({ ...action, prominent: true })),
  ...SHARED_ACTIONS,
  moveAction('sendBack', dialog('sendDraftBack', { fields: [REASON] })),
  moveAction('askForMore', dialog('askForMore', { fields: [REASON] })),
  moveAction('assign', dialog('assignOrder', HANDLERS)),
  moveAction('extend', dialog('extendOrder', { fields: [REASON] })),
  {
    label: DESK_TEXTS.recheck,
    when: onMove('refuse').when,
    operation: 'recheckOrder',
    done: DESK_TEXTS.rechecking,
  },
  ...[true, false].map(refuseAction),
];

/** Whoever may sign or approve the document sees it as it will be. */
function DeskLayout(props: { row: JudicialOrderDetail; details: ReactNode }) {
  const t = useText();
  const { id, version, status, moves, firmName, forms } = props.row;
  // Without a signed form, only the draft gives the numbers to compare with the papers.
  const checksNumbers = firmName !== undefined && forms.length === 0 && moves.includes('accept');
  const name = t(DESK_TEXTS.draftPreview);
  return (
    <JudicialLayout {...props}>
      {(status === 'cosigning' || status === 'reviewing' || moves.includes('approve') || checksNumbers) && (
        <Card title={name}>
          <PdfView url={urlOf('previewDocument', { id })} {...{ name, version }} />
        </Card>
      )}
    </JudicialLayout>
  );
}

const MATTER = matterColumn(({ id }) => linkTo(PAGES.deskOrder, { id }));
const APPLICANT = {
  name: 'applicantName',
  from: 'md',
  render: ({ applicantName, firmName }: JudicialOrder, t: Translate) => (
    <>
      <TwoLines text={applicantName} />
      {firmName && <Tag>{t(AGENT_TEXTS.tag)}</Tag>}
    </>
  ),
} as const;

export const desk: Resource = {
  name: 'desk',
  title: DESK_TEXTS.desk,
  icon: <AuditOutlined />,
  list: listPage('listDesk', {
    route: '/admin/desk',
    description: DESK_TEXTS.deskAbout,
    columns: [MATTER, APPLICANT, { name: 'handlers', from: 'lg' }, JUDICIAL_STATUS, DEADLINE],
    filters: ['q', 'status', 'isMine'],
  }),
  show: showPage('getDeskOrder', {
    ...ORDER_SHOW,
    route: PAGES.deskOrder,
    layout: DeskLayout,
    actions: ACTIONS,
  }),
};

export const officeRegister: Resource = {
  name: 'register',
  title: DESK_TEXTS.register,
  tabOf: 'desk',
  list: listPage('listDesk', {
    route: '/admin/register',
    fixed: { isRegistered: true },
    columns: ['registerNo', MATTER, APPLICANT, { name: 'handlers', from: 'lg' }],
    filters: ['q'],
  }),
};
