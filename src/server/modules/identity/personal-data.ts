import type { PersonalData } from '../accounts';
import { readAttachments } from '../attachments';
import { verifications } from './tables';
import { describeVerification, historyOf, numberOf } from './views';

export const identityData: PersonalData = {
  async collect(services, { user }) {
    const rows = await historyOf(services.db, user.id);
    const pictures = await readAttachments(
      services,
      rows.flatMap(({ pictureIds }) => pictureIds),
    );
    const unmasked = rows.map(async (row) => ({
      ...(await describeVerification(services, row)),
      number: numberOf(services.keyring, row),
      pictures: row.pictureIds,
    }));
    return {
      'verifications.json': await Promise.all(unmasked),
      ...Object.fromEntries(pictures.map(({ id, content }) => [`verifications/${id}.jpg`, content])),
    };
  },
  deletes: [verifications],
};
