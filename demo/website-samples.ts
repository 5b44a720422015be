import type { Client } from '#generated/sdk/client/index';
import * as sdk from '#generated/sdk/index';
import { dataOf } from './calls';

const LAWYERS = [
  { name: '示例律师甲', city: '杭州', fids: [1, 2, 4] },
  { name: '示例律师乙', city: '北京', fids: [2, 3] },
  { name: '示例律师丙', city: '深圳', fids: [5, 7] },
  { name: '示例律师丁', city: '杭州', fids: [6, 8] },
];

export async function addWebsite(client: Client, sender: Client) {
  const contact = {
    notaryName: '示例运营机构（虚构）',
    mailAddress: 'help@example.com',
    workTime: '9:00–17:00',
  };
  await dataOf(
    sdk.setDictionaryEntries({
      client,
      body: { entries: Object.entries(contact).map(([key, value]) => ({ key, value })) },
    }),
  );
  for (const lawyer of LAWYERS) {
    const about = {
      firm: '示例律师事务所（虚构）',
      bodyZh: '这是演示用的**虚构**人物。',
      bodyEn: 'A **fictional** person, made up for the demo.',
    };
    await dataOf(sdk.createLawyerEntry({ client, body: { ...lawyer, ...about, isPublished: true } }));
  }
  await dataOf(
    sdk.createContent({
      client,
      body: {
        kind: 'announcement',
        isPublished: true,
        titleZh: '这是一个演示平台',
        titleEn: 'This platform is a demo',
        bodyZh: '这里的账户、律师和机构都是虚构的。',
        bodyEn: 'Its accounts, lawyers and offices are all made up.',
      },
    }),
  );
  await dataOf(
    sdk.sendCase({
      client: sender,
      body: {
        name: '示例提交人',
        phone: '13800000001',
        fid: 2,
        city: '杭州',
        description: '一家网店在销售带有我们商标的商品，页面已经保全。下一步应该怎么做？',
        agreed: true,
      },
    }),
  );
}
