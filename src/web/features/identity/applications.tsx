import { FACE_CHECK_PATH, SETTINGS_PATH } from '#rules/wire';
import { call } from '../../api/client';
import { upload } from '../../api/upload';
import { formPage, PictureInput, type Resource } from '../../kit';
import { FaceCheckPage } from './FaceCheckPage';
import { IDENTITY_TEXTS as TEXTS } from './texts';

const cardSide = <PictureInput send={async (file) => (await upload('uploadPicture', {}, file)).id} />;
const licence = (
  <PictureInput
    send={async (file) => (await upload('uploadLicence', {}, file)).id}
    discard={(id) => call('removeLicence', { id })}
  />
);

export const VERIFICATION_PAGES: NonNullable<Resource['create']> = [
  formPage('applyWithCard', {
    route: `${SETTINGS_PATH}/realName`,
    title: TEXTS.card,
    description: TEXTS.encrypted,
    submit: TEXTS.submit,
    fields: [
      'legalName',
      'idcard',
      { name: 'frontId', label: TEXTS.front, input: cardSide },
      { name: 'backId', label: TEXTS.back, input: cardSide },
    ],
  }),
  { route: FACE_CHECK_PATH, operation: 'startFaceCheck', title: TEXTS.face, element: <FaceCheckPage /> },
  formPage('applyAsEnterprise', {
    route: `${SETTINGS_PATH}/enterprise`,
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
