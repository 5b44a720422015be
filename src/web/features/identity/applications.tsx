import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { upload } from '../../api/upload';
import { formPage, PictureInput, type Resource } from '../../kit';
import { FaceCheckPage } from './FaceCheckPage';
import { IDENTITY_TEXTS as TEXTS } from './texts';

const licence = (
  <PictureInput
    send={async (file) => (await upload('uploadLicence', {}, file)).id}
    discard={(id) => call('removeLicence', { id })}
  />
);

export const VERIFICATION_PAGES: NonNullable<Resource['create']> = [
  formPage('applyWithCard', {
    route: '/accountSetting/basicSetting/realName',
    title: TEXTS.card,
    description: TEXTS.encrypted,
    submit: TEXTS.submit,
    fields: [
      'legalName',
      'idcard',
      { name: 'frontId', label: TEXTS.front, input: <PictureInput /> },
      { name: 'backId', label: TEXTS.back, input: <PictureInput /> },
    ],
  }),
  { route: PAGES.faceCheck, operation: 'startFaceCheck', title: TEXTS.face, element: <FaceCheckPage /> },
  formPage('applyAsEnterprise', {
    route: '/accountSetting/basicSetting/enterprise',
    title: TEXTS.enterprise,
    description: TEXTS.encrypted,
    submit: TEXTS.submit,
    fields: [
      { name: 'legalName', label: TEXTS.enterpriseName },
      'creditCode',
      'representative',
      { name: 'licenceId', label: TEXTS.licence, input: licence },
    ],
  }),
];
