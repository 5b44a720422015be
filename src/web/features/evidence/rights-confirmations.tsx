import { FileProtectOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import type { UploadType } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { formPage, listPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { DigestFiller } from './DigestFiller';
import { evidence } from './evidence';
import { beforePaying, beforeUploading } from './quotes';
import { COLUMNS, EDIT, FILTERS, NOTES, ON_BEHALF_OF, ROWS } from './shared-fields';
import { pathOf, pathOfOnly } from './states';
import { TEXTS } from './texts';
import { UPLOADED_FILES } from './uploads/FilesInput';

const digestInput = <Input className="mono" spellCheck={false} />;

export const uploadPage = (route: string, title: Text, type: UploadType) =>
  formPage('attestFiles', {
    route,
    title,
    fixed: { type },
    description: METHOD_LIMIT_TEXTS.upload,
    submit: TEXTS.attest,
    fields: [
      { name: 'fileIds', ...UPLOADED_FILES },
      { name: 'name', help: TEXTS.fileNameByDefault },
      ...NOTES,
      ON_BEHALF_OF,
    ],
    after: beforeUploading(type),
    next: pathOfOnly,
  });

export const rightsConfirmations: Resource = {
  name: 'rightsConfirmations',
  title: TEXTS.rights,
  icon: <FileProtectOutlined />,
  group: MENU_GROUPS.preserve,
  list: listPage('listRightsConfirmations', {
    route: '/confirmWeigh',
    description: TEXTS.rightsAbout,
    columns: COLUMNS,
    filters: ['q', { name: 'type', only: ['file', 'hash'] }, ...FILTERS],
    ...ROWS,
  }),
  show: evidence.show,
  create: [
    uploadPage(PAGES.attestFiles, TEXTS.attestFiles, 'file'),
    formPage('attestDigest', {
      route: '/confirmWeigh/hash',
      title: TEXTS.attestDigest,
      description: METHOD_LIMIT_TEXTS.statedDigest,
      submit: TEXTS.attest,
      fields: [
        { name: 'sha256', input: digestInput },
        { name: 'sm3', input: digestInput, help: TEXTS.digestHelp },
        'fileName',
        'name',
        ...NOTES,
        ON_BEHALF_OF,
      ],
      before: DigestFiller,
      after: beforePaying('hash'),
      next: pathOf,
    }),
  ],
  edit: formPage('updateRightsConfirmation', { route: PAGES.editRightsConfirmation, ...EDIT }),
};
