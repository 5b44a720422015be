// The part of the form that says whose application it is: the account's own, or its client's.
import { Checkbox, Form, type CheckboxChangeEvent } from 'antd';
import { Link } from 'react-router';
import type { CaseClient } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { upload } from '../../../api/upload';
import { Details, inputFields, Loaded, Notice, PictureInput, rowFields } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { CaseInput, useCase } from '../../case-choice';
import { WIZARD_TEXTS } from './texts';

const sendMaterial = async (file: File) => (await upload('uploadMaterial', {}, file)).id;

export const AGENT = inputFields('createJudicialOrder', [
  { name: 'agentName', required: true },
  { name: 'agentIdcard', required: true, help: WIZARD_TEXTS.agentHelp },
  {
    name: 'attorneyId',
    required: true,
    input: <PictureInput isDocument accept=".pdf,image/jpeg,image/png,image/webp" send={sendMaterial} />,
  },
]);

const CLIENT = rowFields('getCaseClient', [
  { name: 'name', label: FIELD_LABELS.applicantName },
  'idcard',
  'creditCode',
  'representative',
  {
    name: 'papers',
    label: WIZARD_TEXTS.papers,
    render: ({ papers }) => papers.map(({ name }) => name).join(' · '),
  },
]);

function missingOf({ kind, idcard, creditCode, papers }: CaseClient) {
  const number = kind === 'person' ? FIELD_LABELS.idcard : FIELD_LABELS.creditCode;
  return [...((idcard ?? creditCode) ? [] : [number]), ...(papers.length > 0 ? [] : [WIZARD_TEXTS.aPaper])];
}

/** A case's client is the applicant, unless the user says otherwise. */
export function useApplicant(caseId: string | undefined, inOwnName: boolean) {
  const found = useCase(caseId);
  const clientId = caseId && found.data?.id === caseId ? found.data.clientId : undefined;
  const isForClient = clientId !== undefined && !inOwnName;
  const client = useLoad('getCaseClient', isForClient ? { id: clientId } : undefined);
  const isReady = isForClient
    ? client.data !== undefined && missingOf(client.data).length === 0
    : !caseId || found.data?.id === caseId;
  return { caseId, clientId, isForClient, client, isReady };
}

function ClientFacts({ client }: { client: CaseClient }) {
  const t = useText();
  const names = missingOf(client)
    .map((text) => t(text))
    .join(' · ');
  const edit = <Link to={linkTo(pagesUnder(PAGES.clients).edit, client)}>{t(WIZARD_TEXTS.editClient)}</Link>;
  return (
    <div className="stack tight">
      <Details fields={CLIENT} row={client} />
      {names ? (
        <Notice type="warning" text={WIZARD_TEXTS.lacks} values={{ names }}>
          {edit}
        </Notice>
      ) : (
        <p>{edit}</p>
      )}
    </div>
  );
}

type Props = ReturnType<typeof useApplicant> & { onCase: (caseId: string | undefined) => void };

export function Applicant({ caseId, clientId, isForClient, client, isReady, onCase }: Props) {
  const t = useText();
  const account = useAccount();
  // An operator's own approval does not rename its account.
  const verified = useLoad('getIdentity', account?.role === 'operator' ? {} : undefined).data?.verified;
  const name = verified?.legalName ?? account?.holderName ?? '';
  return (
    <>
      <Form.Item
        label={t(FIELD_LABELS.caseId)}
        htmlFor="caseId"
        extra={t(caseId && !clientId && isReady ? WIZARD_TEXTS.noClient : WIZARD_TEXTS.caseHelp)}
      >
        <CaseInput id="caseId" value={caseId} onChange={onCase} />
      </Form.Item>
      {clientId && (
        <Form.Item
          name="inOwnName"
          getValueProps={() => ({ checked: isForClient })}
          getValueFromEvent={({ target }: CheckboxChangeEvent) => !target.checked}
          extra={t(WIZARD_TEXTS.forClientHelp)}
        >
          <Checkbox>{t(WIZARD_TEXTS.forClient)}</Checkbox>
        </Form.Item>
      )}
      {isForClient ? (
        <Form.Item>
          <Loaded query={client}>{(found) => <ClientFacts client={found} />}</Loaded>
        </Form.Item>
      ) : (
        <>
          <p className="spaced">{t(WIZARD_TEXTS.applicant, { name })}</p>
          <Form.Item name="byAgent" valuePropName="checked">
            <Checkbox>{t(WIZARD_TEXTS.byAgent)}</Checkbox>
          </Form.Item>
        </>
      )}
    </>
  );
}
