import { ArrowLeftOutlined } from '@ant-design/icons';
import { Card, Input, Result } from 'antd';
import { Link, useLocation, useParams, useSearchParams } from 'react-router';
import { fieldsOf } from '#generated/fields';
import { useLoad } from '../../api/use-load';
import { Loaded, OperationForm, Page, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { SharedBundleView } from '../bundle-view';
import { SharedCollectionView } from './SharedCollectionView';
import { SharedEvidenceView } from './SharedEvidenceView';
import { SHARE_TEXTS as TEXTS } from './texts';
import { useVisit } from './use-visit';

const CODE = resolveFields(fieldsOf.checkExtractionCode.input, [
  { name: 'extractionCode', input: <Input autoFocus autoComplete="off" autoCapitalize="characters" /> },
]);

function SharedPage({ token }: { token: string }) {
  const t = useText();
  const onlyFiles = useLocation().pathname.endsWith('/preview/info');
  const { pass, no, keepPass, linkTo } = useVisit();
  const query = useLoad('viewShare', { token, pass, no });
  const { error, data } = query;
  const wayBack = no && (
    <Link {...linkTo()}>
      <ArrowLeftOutlined aria-hidden /> {t(TEXTS.allRecords)}
    </Link>
  );
  if (error && [400, 404].includes(error.statusCode))
    return (
      <Page narrow title={TEXTS.shared}>
        <Result status="warning" subTitle={t(no ? TEXTS.recordGone : TEXTS.gone)} extra={wayBack} />
      </Page>
    );
  if (data?.bundle) return <SharedBundleView {...data.bundle} />;
  return (
    <Page narrow title={data?.evidence?.name || data?.collection?.title || t(TEXTS.shared)}>
      <Loaded query={query}>
        {({ evidence, collection }) => {
          if (collection) return <SharedCollectionView {...{ token, collection }} />;
          return evidence ? (
            <>
              {wayBack && <div>{wayBack}</div>}
              <SharedEvidenceView
                key={no}
                {...{ token, evidence, onlyFiles }}
                isOneOfMany={no !== undefined}
              />
            </>
          ) : (
            <Card classNames={{ body: 'stack' }}>
              <p>{t(TEXTS.askCode)}</p>
              <OperationForm
                operation="checkExtractionCode"
                fields={CODE}
                fixed={{ id: token }}
                submit={TEXTS.open}
                onDone={(result) => keepPass(result.pass)}
              />
            </Card>
          );
        }}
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
