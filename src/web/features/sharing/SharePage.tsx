import { Card, Input, Result } from 'antd';
import { useState } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router';
import { fieldsOf } from '#generated/fields';
import { useLoad } from '../../api/use-load';
import { Loaded, OperationForm, Page, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { SharedEvidenceView } from './SharedEvidenceView';
import { SHARE_TEXTS as TEXTS } from './texts';

const CODE = resolveFields(fieldsOf.checkExtractionCode.input, [
  { name: 'extractionCode', input: <Input autoFocus autoComplete="off" autoCapitalize="characters" /> },
]);

function SharedPage({ token }: { token: string }) {
  const t = useText();
  const onlyFiles = useLocation().pathname.endsWith('/preview/info');
  const [pass, setPass] = useState<string>();
  const query = useLoad('viewShare', { token, pass });
  const { error, data } = query;
  if (error && [400, 404].includes(error.statusCode))
    return (
      <Page narrow title={TEXTS.shared}>
        <Result status="warning" subTitle={t(TEXTS.gone)} />
      </Page>
    );
  return (
    <Page narrow title={data?.evidence?.name ?? t(TEXTS.shared)}>
      <Loaded query={query}>
        {({ evidence }) =>
          evidence ? (
            <SharedEvidenceView {...{ token, evidence, onlyFiles }} />
          ) : (
            <Card classNames={{ body: 'stack' }}>
              <p>{t(TEXTS.askCode)}</p>
              <OperationForm
                operation="checkExtractionCode"
                fields={CODE}
                fixed={{ id: token }}
                submit={TEXTS.open}
                onDone={(result) => setPass(result.pass)}
              />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}

/** Serves every share route. They differ only in where the token is. */
export default function SharePage() {
  const { token, id } = useParams();
  const [search] = useSearchParams();
  const given = token ?? id ?? search.get('token') ?? '';
  return <SharedPage key={given} token={given} />;
}
