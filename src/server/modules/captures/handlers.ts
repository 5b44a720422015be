import type { Call, Handlers } from '../../http/call';
import { FileReply } from '../../http/file-reply';
import { pageOfList, wholeList, windowOf } from '../../http/paging';
import type { Uses } from '../../services';
import { shortLink } from '../accounts';
import { confirmAttestation, makeThumbnail, summariseFor, THUMBNAIL } from '../evidence';
import { cancelCapture } from './cancel';
import { answerFeedback, giveFeedback, listFeedback, withdrawFeedback } from './feedback';
import { queueCaptures, readCaptures } from './request';
import { retryCapture } from './retry';
import { findScreenshot, screenshotsOf } from './screenshots';
import { summariseCapture } from './views';

export function captureHandlers(
  services: Uses<'db' | 'blobs' | 'jobs' | 'keyring' | 'config' | 'logger' | 'announceEnded'>,
) {
  const { db, config } = services;
  const create = (call: Pick<Call<'createCaptures'>, 'caller' | 'request' | 'body' | 'commit'>) =>
    call.commit(async (tx) => {
      const rows = await queueCaptures(services, tx, call, readCaptures(call.body));
      return wholeList(await summariseFor(tx, call.caller, rows));
    });

  return {
    createCaptures: create,
    createShopCaptures: (call) => create({ ...call, body: { type: 'shop', ...call.body } }),

    retryCapture: (call) =>
      call.commit(async (tx) =>
        summariseCapture(tx, call.caller, await retryCapture(services, tx, call, call.body.id)),
      ),
    cancelCapture: ({ caller, body, commit }) =>
      commit(async (tx) => summariseCapture(tx, caller, await cancelCapture(services, tx, caller, body.id))),
    confirmCapture: ({ caller, body, commit }) =>
      commit(async (tx) => summariseCapture(tx, caller, await confirmAttestation(tx, caller, body.id))),

    listScreenshots: ({ caller, body }) => screenshotsOf(db, caller, body.id).then(wholeList),
    pageScreenshots: async ({ caller, body }) =>
      pageOfList(await screenshotsOf(db, caller, body.id), windowOf(config, body)),
    getScreenshotLink: async ({ caller, query }) =>
      shortLink(services, caller, (await findScreenshot(db, caller, query.id)).path),
    async getThumbnail({ caller, path }) {
      const content = await makeThumbnail(services, await findScreenshot(db, caller, path.id));
      return new FileReply({ ...THUMBNAIL, content, inline: true });
    },

    giveFeedback: ({ caller, body, commit }) => commit((tx) => giveFeedback(tx, caller, body)),
    withdrawFeedback: ({ caller, query, commit }) => commit((tx) => withdrawFeedback(tx, caller, query.id)),
    listFeedback: ({ caller, query }) => listFeedback(services, caller, query),
    answerFeedback: ({ caller, path, body, commit }) =>
      commit((tx) => answerFeedback(services, tx, caller, path.id, body.answer)),
  } satisfies Partial<Handlers>;
}
