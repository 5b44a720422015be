// The demo shows each part of the product once. These add a record for every page that it leaves without one.
import { vi } from 'vitest';
import { pictureOf } from './accounts';
import { applicationOf, atRest } from './judicial';
import { clip } from './site-files';

async function addEvidence({ holder, helperUrl }) {
  const video = clip({ text: 'sample', color: '#35568f' });
  await holder.attest(await pictureOf(), '现场.png', { type: 'photo' });
  await holder.attest(video, '现场.webm', { type: 'footage' });
  await holder.attest(video, '通话.webm', { type: 'sound' });
  await holder.attest(video, '屏幕.webm', { type: 'screen' });
  await holder.attest(video, '手机.webm', { type: 'mobile' });
  await holder.batchWhen(await holder.submit(`${helperUrl}/site/article`));
}

async function signatureOf({ holder, helperUrl }, { id, version }) {
  // The firm's phone may have had its code for registering less than a minute ago.
  const { code: codeTicket } = await vi.waitFor(() => holder.call('sendSignatureCode', { id }), {
    timeout: 70_000,
    interval: 2000,
  });
  const inbox = await (await fetch(helperUrl)).text();
  return { id, version, codeTicket, smsCode: /(\d{6})<\/pre>/.exec(inbox)[1] };
}

/** For each service, an order that is not yet paid. For an appraisal, one that the appraisers can open too. */
async function addOrders(demo) {
  const { holder } = demo;
  const attestationIds = [(await holder.call('listEligibleEvidence')).list[0].id];
  const apply = async (service) =>
    holder.call(
      'createJudicialOrder',
      await applicationOf(holder, service, service === 'purchase' ? {} : { attestationIds }),
    );
  const unpaid = {};
  for (const service of ['notarization', 'appraisal', 'seal', 'purchase'])
    unpaid[service] = await apply(service);

  const order = await apply('appraisal');
  if (order.status === 'unsigned') await holder.call('signJudicialOrder', await signatureOf(demo, order));
  const paid = await atRest(holder, await holder.call('payJudicialOrder', { id: order.id }));
  return { unpaid, paid };
}

export async function addRecords(demo, operator) {
  const { holder, visitor } = demo;
  await addEvidence(demo);
  const orders = await addOrders(demo);
  for (const kind of ['banner', 'popUp'])
    await operator.call('createContent', {
      titleZh: '示例草稿',
      titleEn: 'A sample draft',
      kind,
      place: 'home',
    });

  const [{ id }] = (await holder.call('listCaptures', { type: 'shop' })).list;
  const token = (await holder.call('createShare', { id, validDays: 1 })).link.url.split('/').at(-1);
  const { pass, files } = (await visitor.call('viewShare', { token })).evidence;
  const { id: videoId } = (await holder.call('listAttestations', { type: 'footage' })).list[0];
  const videoToken = (await holder.call('createShare', { id: videoId, validDays: 1 })).link.url
    .split('/')
    .at(-1);
  const video = (await visitor.call('viewShare', { token: videoToken })).evidence;
  const picture = files.find(({ mediaType }) => mediaType.startsWith('image/'));

  return {
    orders,
    share: { id, token },
    pictureUrl: `/api/share/file/${picture.id}?pass=${pass}`,
    videoUrl: `/api/share/file/${video.files[0].id}?pass=${video.pass}`,
    wechatOrder: await holder.call('createRecharge', { amount: 10_000, method: 'wechat' }),
    lawyerCase: await visitor.call('sendCase', {
      ...{ name: '示例提交人', phone: '13800000003', agreed: true },
      description: '有网站转载了我们的文章，页面已经保全，想咨询下一步。',
    }),
  };
}
