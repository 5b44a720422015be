import { Modal, Select } from 'antd';
import { useState } from 'react';
import type { Compared, Exhibit } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { useLoad } from '../../../api/use-load';
import { Loaded, NothingHere } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { useText } from '../../../locales/locale';
import { VIEW_TEXTS } from '../../bundle-view';
import { AreaCanvas } from '../pages/AreaCanvas';
import { pictureOf, withStills } from '../pages/keys';
import { PageStrip } from '../pages/PageStrip';
import { PAGE_TEXTS } from '../pages/texts';
import { useChecks } from '../use-checks';
import { COMPARISON_TEXTS as TEXTS, EDITOR_TEXTS } from './texts';

interface Props {
  title: string;
  exhibits: Exhibit[];
  initial: Partial<Compared>;
  onChoose: (side: Compared) => void;
  onClose: () => void;
}

/** Chooses one side of a comparison: an exhibit, one of its pages, and perhaps a part of that. */
export function SideDialog({ title, exhibits, initial, onChoose, onClose }: Props) {
  const t = useText();
  const [{ exhibitId, page, area }, setSide] = useState(initial);
  const exhibit = exhibits.find((one) => subjectIdOf(one) === exhibitId);
  const query = useLoad('listExhibitPages', exhibitId ? { id: exhibitId } : undefined);
  const { checkOf } = useChecks(exhibits);
  const check = exhibit && checkOf(exhibit);
  // The table may show only what the volume does.
  const chosen = exhibit?.pages;
  const pages = withStills(query.data?.list ?? [], chosen ?? [], check?.videos).filter(
    ({ key }) => chosen?.includes(key) ?? true,
  );
  const shown = pages.find(({ key }) => key === page) ?? pages[0];
  return (
    <Modal
      open
      className="pages-dialog"
      width={1120}
      title={title}
      maskClosable={false}
      okText={t(EDITOR_TEXTS.confirm)}
      cancelText={t(COMMON.cancel)}
      okButtonProps={{ disabled: !shown }}
      onOk={() => exhibitId && shown && onChoose({ exhibitId, page: shown.key, area })}
      onCancel={onClose}
    >
      <div className="stack tight">
        <Select
          showSearch
          optionFilterProp="label"
          aria-label={t(TEXTS.exhibit)}
          placeholder={t(TEXTS.exhibit)}
          value={exhibitId}
          options={exhibits.map((one, index) => ({
            value: subjectIdOf(one),
            label: t(VIEW_TEXTS.exhibit, { number: index + 1, name: one.name }),
          }))}
          onChange={(id) => setSide({ exhibitId: id })}
        />
        {exhibitId && (
          <Loaded query={query}>
            {() =>
              shown ? (
                <div className="page-desk">
                  <PageStrip
                    exhibitId={exhibitId}
                    pages={pages}
                    shownKey={shown.key}
                    onShow={(key) => setSide({ exhibitId, page: key })}
                  />
                  <div className="stack tight">
                    <p>{t(TEXTS.cropHelp)}</p>
                    <AreaCanvas
                      src={pictureOf(exhibitId, shown.key)}
                      alt={t(shown.label)}
                      kinds={['crop']}
                      shapes={area ? [{ kind: 'crop', area }] : []}
                      onChange={(shapes) =>
                        setSide({ exhibitId, page: shown.key, area: shapes.at(-1)?.area })
                      }
                    />
                  </div>
                </div>
              ) : (
                <NothingHere text={PAGE_TEXTS.noPages} />
              )
            }
          </Loaded>
        )}
      </div>
    </Modal>
  );
}
