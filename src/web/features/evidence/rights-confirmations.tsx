import { FileProtectOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { formPage, listPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { DigestFiller } from './DigestFiller';
import { BeforeAttestingDigest, BeforeAttestingFiles } from './quotes';
import { COLUMNS, EDIT, FILTERS, NOTES, ON_BEHALF_OF, ROWS } from './shared-fields';
import { pathOf, pathOfOnly } from './states';
import { TEXTS } from './texts';
import { UPLOADED_FILES } from './uploads/FilesInput';

const digestInput = <Input className="mono" spellCheck={false} />;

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
  create: [
    formPage('attestFiles', {
      route: '/confirmWeigh/add',
      title: TEXTS.attestFiles,
      description: METHOD_LIMIT_TEXTS.upload,
      submit: TEXTS.attest,
      fields: [
        { name: 'fileIds', ...UPLOADED_FILES },
        { name: 'name', help: TEXTS.fileNameByDefault },
        ...NOTES,
        ON_BEHALF_OF,
      ],
      after: BeforeAttestingFiles,
      next: pathOfOnly,
    }),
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
      after: BeforeAttestingDigest,
      next: pathOf,
    }),
  ],
  edit: formPage('updateRightsConfirmation', { route: '/confirmWeigh/edit/:id', ...EDIT }),
};
