import { Card } from 'antd';
import type { ReactNode } from 'react';
import { useLoad } from '../../api/use-load';
import { Loaded } from '../../kit';
import { useText } from '../../locales/locale';
import { DisclosureCard, DisclosureView } from './DisclosureView';
import { NewShare } from './NewShare';
import { ShareList } from './ShareList';
import { SHARE_TEXTS as TEXTS } from './texts';

/** The form is shown only once the list of what a recipient will learn has loaded. */
function AfterDisclosure({ id, form }: { id: string; form: ReactNode }) {
  const t = useText();
  return (
    <Loaded query={useLoad('getDisclosure', { id })}>
      {(disclosure) => (
        <div className="stack">
          <p className="muted">{t(TEXTS.createAbout)}</p>
          <DisclosureCard>
            <DisclosureView disclosure={disclosure} />
          </DisclosureCard>
          {form}
        </div>
      )}
    </Loaded>
  );
}

export function SharesCard({ id }: { id: string }) {
  const t = useText();
  const newShare = (
    <NewShare operation="createShare" id={id}>
      {(form) => <AfterDisclosure id={id} form={form} />}
    </NewShare>
  );
  return (
    <Card title={t(TEXTS.title)} extra={newShare} classNames={{ body: 'stack' }}>
      <Loaded query={useLoad('listShares', { id })}>
        {({ list }) =>
          list.length === 0 ? <p className="muted">{t(TEXTS.private)}</p> : <ShareList shares={list} />
        }
      </Loaded>
    </Card>
  );
}
