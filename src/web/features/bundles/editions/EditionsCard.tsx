import { DownloadOutlined, EyeOutlined, FileDoneOutlined } from '@ant-design/icons';
import { Button, Card, Popconfirm, Progress, Tag } from 'antd';
import type { Bundle, BundleEdition } from '#generated/types';
import { shortFingerprint } from '#rules/digest';
import { formatInstant } from '#rules/format';
import { fill } from '#rules/text';
import { call, urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { showError } from '../../../api/show-error';
import { Actions, actionsOn, Code, Detail, Notice, refreshData, useSingleFlight } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import { VIEW_TEXTS } from '../../bundle-view';
import { EDITION_TEXTS as TEXTS } from './texts';

interface Props {
  bundle: Bundle;
  editions: BundleEdition[];
  shown?: BundleEdition;
  mayChange: boolean;
  /** Without an id, the newest. */
  onShow: (id?: string) => void;
}

const DELETE = { prominent: true, operation: 'deleteBundleEdition' } as const;
const STOP = actionsOn<BundleEdition>([{ ...DELETE, label: TEXTS.stop, done: TEXTS.stopped }]);
const DISMISS = actionsOn<BundleEdition>([{ ...DELETE, label: TEXTS.dismiss }]);
const REMOVE = actionsOn<BundleEdition>([
  {
    operation: 'deleteBundleEdition',
    label: TEXTS.delete,
    question: TEXTS.deleteQuestion,
    done: COMMON.deleted,
  },
]);

export const titleOf = ({ isPreview, edition = 1 }: BundleEdition) =>
  isPreview ? TEXTS.preview : fill(VIEW_TEXTS.edition, { edition });

function Unfinished({ edition, mayChange }: { edition: BundleEdition; mayChange: boolean }) {
  const t = useText();
  const { status, problem, percent, isPreview } = edition;
  const actions = mayChange && <Actions quiet actions={status === 'failed' ? DISMISS : STOP} row={edition} />;
  if (status === 'failed')
    return (
      <Notice className="exhibit-flag" type="error" text={TEXTS.failed}>
        <div className="row">
          {problem && t(problem)}
          {actions}
        </div>
      </Notice>
    );
  const doing = t(isPreview ? TEXTS.buildingPreview : TEXTS.building);
  return (
    <div className="bundle-edition">
      <div className="row apart">
        <span role="status">{doing}</span>
        {actions}
      </div>
      <Progress percent={percent} status="active" aria-label={doing} />
    </div>
  );
}

function Finished({ edition, bundle, shown, mayChange, onShow }: Props & { edition: BundleEdition }) {
  const t = useText();
  const { isBusy, run } = useSingleFlight();
  const { id, isPreview, isCurrent, no, sha256, bytes, createdAt, issuedAt = createdAt } = edition;
  const title = t(titleOf(edition));
  const save = () => download(urlOf('downloadBundleEdition', { id }), `${bundle.name} ${title}.zip`, bytes);
  return (
    <section className="bundle-edition stack tight" aria-label={title} aria-current={id === shown?.id}>
      <div className="row apart">
        <b>{title}</b>
        <Tag color={isCurrent ? 'green' : undefined}>{t(isCurrent ? TEXTS.current : TEXTS.outdated)}</Tag>
      </div>
      <dl className="details">
        <Detail label={TEXTS.time}>{formatInstant(issuedAt)}</Detail>
        {!isPreview && no && (
          <Detail label={TEXTS.number}>
            <Code>{no}</Code>
          </Detail>
        )}
        {!isPreview && sha256 && (
          <Detail label={VIEW_TEXTS.fingerprint}>
            <Code>{shortFingerprint(sha256)}</Code>
          </Detail>
        )}
      </dl>
      <div className="row">
        {!isPreview && (
          <Button
            type={isCurrent ? 'primary' : 'default'}
            icon={<DownloadOutlined />}
            loading={isBusy}
            onClick={() => run(save)}
          >
            {t(TEXTS.download)}
          </Button>
        )}
        {id !== shown?.id && <Button onClick={() => onShow(id)}>{t(TEXTS.show)}</Button>}
        {mayChange && !isPreview && <Actions actions={REMOVE} row={edition} />}
      </div>
    </section>
  );
}

/** Starts a build, follows it, and lists what has been built. */
export function EditionsCard(props: Props) {
  const { bundle, editions, mayChange, onShow } = props;
  const t = useText();
  const { isBusy, run } = useSingleFlight();
  const isBuilding = isBusy || editions.some(({ status, isCurrent }) => status === 'building' && isCurrent);
  const hasCurrent = editions.some((one) => one.status === 'ready' && one.isCurrent && !one.isPreview);
  const build = (isPreview: boolean) =>
    run(async () => {
      await call('buildBundleEdition', { id: bundle.id, isPreview }).then(() => onShow(), showError);
      await refreshData();
    });
  return (
    <Card size="small" title={t(TEXTS.title)} classNames={{ body: 'stack tight' }}>
      {mayChange && (
        <div className="row">
          <Button icon={<EyeOutlined />} disabled={isBuilding} onClick={() => build(true)}>
            {t(TEXTS.preview)}
          </Button>
          <Popconfirm
            disabled={!hasCurrent || isBuilding}
            title={t(TEXTS.unchanged)}
            description={t(TEXTS.againQuestion)}
            onConfirm={() => build(false)}
          >
            <Button
              type={hasCurrent ? 'default' : 'primary'}
              icon={<FileDoneOutlined />}
              disabled={isBuilding}
              onClick={() => hasCurrent || build(false)}
            >
              {t(TEXTS.build)}
            </Button>
          </Popconfirm>
        </div>
      )}
      <p className="muted">{t(TEXTS.about)}</p>
      {editions.length === 0 && <p>{t(TEXTS.noneYet)}</p>}
      {editions.map((edition) =>
        edition.status === 'ready' ? (
          <Finished key={edition.id} {...props} edition={edition} />
        ) : (
          <Unfinished key={edition.id} edition={edition} mayChange={mayChange} />
        ),
      )}
    </Card>
  );
}
