import { FileProtectOutlined } from '@ant-design/icons';
import { Form, Input } from 'antd';
import type { NewDigestAttestation, UploadType } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { formPage, listPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE } from '../case-choice';
import { DigestPicker } from '../digests';
import { evidence } from './evidence';
import { beforeUploading, priceAndSealingNotice } from './quotes';
import { COLUMNS, EDIT, FILTERS, NOTES, ON_BEHALF_OF, SELECTABLE_ROWS } from './shared-fields';
import { evidenceLink, linkAfterMaking } from './states';
import { TEXTS } from './texts';
import { UPLOADED_FILES } from './uploads/DropZone';

export const DIGEST_FORM = '/confirmWeigh/hash';

/** Fills the digest form from a file that stays on the user's computer. */
function DigestFiller() {
  const form = Form.useFormInstance<Partial<NewDigestAttestation>>();
  return (
    <Form.Item>
      <DigestPicker
        onChange={(result) => {
          const { name, fileName } = form.getFieldsValue();
          const isOwnName = name && name !== fileName;
          form.setFieldsValue({
            sha256: result?.sha256,
            sm3: result?.sm3,
            fileName: result?.fileName,
            name: isOwnName ? name : result?.fileName,
          });
        }}
      />
    </Form.Item>
  );
}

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
      { name: 'asOne', help: TEXTS.asOneHelp, fromAddress: true, toWire: Boolean },
      CASE,
      { name: 'name', help: TEXTS.fileNameByDefault },
      ...NOTES,
      ON_BEHALF_OF,
    ],
    after: beforeUploading(type),
    next: linkAfterMaking,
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
    ...SELECTABLE_ROWS,
  }),
  show: evidence.show,
  create: [
    uploadPage(PAGES.attestFiles, TEXTS.attestFiles, 'file'),
    formPage('attestDigest', {
      route: DIGEST_FORM,
      title: TEXTS.attestDigest,
      description: METHOD_LIMIT_TEXTS.statedDigest,
      submit: TEXTS.attest,
      fields: [
        { name: 'sha256', input: digestInput },
        { name: 'sm3', input: digestInput, help: TEXTS.digestHelp },
        'fileName',
        'name',
        CASE,
        ...NOTES,
        ON_BEHALF_OF,
      ],
      before: DigestFiller,
      after: priceAndSealingNotice('hash'),
      next: evidenceLink,
    }),
  ],
  edit: formPage('updateRightsConfirmation', { route: PAGES.editRightsConfirmation, ...EDIT }),
};
