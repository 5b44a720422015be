// Pages of 5,000 characters, for the search benchmark. Their words are as unevenly common as those of real Chinese.
import { foldText } from '#matching';
import { inChunks } from '../../../src/server/db/database';
import { RARE_COUNT, type Sql } from './records';
import { seeded } from './seeded';

const LENGTH = 5000;
const WORDS = 30_000;

/** None of their characters is in the vocabulary, so each is only where it was put. */
export const PLANTED = {
  rare: '赝货',
  rarePhrase: '该款运动鞋非正规货',
  rareEnglish: 'Zephyr Lantern',
  oneIn200: '货运',
  oneIn50: '转账',
  oneIn20: '退货',
  everywhere: '购买须知',
};

const { between } = seeded(1);
const random = () => between(0, 1);
/** A rank from 0, where the second is half as likely as the first, and so on. */
const zipf = (size: number) => Math.floor(size ** random()) - 1;
const character = () => String.fromCodePoint(0x4e00 + Math.floor(3000 * random() ** 2));
const VOCABULARY = Array.from({ length: WORDS }, () => character() + character());

function textOf(number: number, count: number) {
  const planted = [
    PLANTED.everywhere,
    ...(number % (count / RARE_COUNT) === 1 ? [PLANTED.rare, PLANTED.rarePhrase, PLANTED.rareEnglish] : []),
    ...(number % 200 === 2 ? [PLANTED.oneIn200] : []),
    ...(number % 50 === 3 ? [PLANTED.oneIn50] : []),
    ...(number % 20 === 4 ? [PLANTED.oneIn20] : []),
  ].join('。');
  let text = '';
  while (text.length < LENGTH - planted.length)
    text += `${VOCABULARY[zipf(WORDS)]}${random() < 0.15 ? '，' : ''}`;
  const at = Math.floor(random() * text.length);
  return text.slice(0, at) + planted + text.slice(at);
}

export async function addTexts(sql: Sql, ids: string[]) {
  for (const some of inChunks([...ids.entries()])) {
    const rows = some.map(([number, id]) => {
      const text = textOf(number, ids.length);
      return `('${id}'::uuid, '${text}', '${foldText(text).folded}')`;
    });
    await sql(`
      insert into passages (attestation_id, position, account_id, file_id, text, folded)
      select id, 1, (select id from accounts where login_name = 'user0'), id, text, folded
      from (values ${rows.join()}) as given (id, text, folded)`);
  }
}
