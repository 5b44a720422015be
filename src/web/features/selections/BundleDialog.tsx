import { PlusOutlined } from '@ant-design/icons';
import { Button, Input, Modal } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Selection } from '#generated/types';
import { linkTo, PAGES, pagesUnder, withQuery } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Loaded, NothingHere } from '../../kit';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';

const EDIT_BUNDLE = pagesUnder(PAGES.bundles).edit;
const OFFERED = 10;

interface Props {
  selection: Selection;
  caseId?: string;
  onClose: () => void;
}

/** Leads to the form of a new bundle or an existing one, which takes the selection from its address. */
export function BundleDialog({ selection, caseId, onClose }: Props) {
  const t = useText();
  const navigate = useNavigate();
  const [q, setQ] = useState<string>();
  const query = useLoad('listBundles', { q, caseId, pageSize: OFFERED });
  const withSelection = (path: string) => withQuery(path, { selectionId: selection.id, caseId });
  return (
    <Modal open title={t(TEXTS.bundle)} footer={null} onCancel={onClose}>
      <div className="stack">
        <p>{t(TEXTS.appliesTo, { count: selection.total })}</p>
        <Button
          type="primary"
          icon={<PlusOutlined />}
          onClick={() => void navigate(withSelection(PAGES.newBundle))}
        >
          {t(TEXTS.newBundle)}
        </Button>
        <b>{t(TEXTS.existingBundle)}</b>
        <Input.Search
          allowClear
          aria-label={t(TEXTS.findBundle)}
          placeholder={t(TEXTS.findBundle)}
          onSearch={(typed) => setQ(typed.trim() || undefined)}
        />
        <Loaded query={query}>
          {({ list, total }) => (
            <div className="stack tight">
              {list.length === 0 && <NothingHere text={TEXTS.noBundles} />}
              {list.map(({ id, name }) => (
                <Link key={id} to={withSelection(linkTo(EDIT_BUNDLE, { id }))}>
                  {name}
                </Link>
              ))}
              {total > list.length && <p className="muted">{t(TEXTS.moreBundles, { count: list.length })}</p>}
            </div>
          )}
        </Loaded>
      </div>
    </Modal>
  );
}
