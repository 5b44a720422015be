import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { startSimulators } from '../../demo/simulators/index';
import { atEnd } from './scratch';

export const PASSWORD = 'a-test-password';
export const ID_NUMBER = '11010519491231002X';
export const CREDIT_CODE = '91110000600037341L';

/** Tests ask for many codes from one address, and seldom wait for a provider. */
export const QUICK_CODES = { YINZHENG_CODE_GAP_SECONDS: '0', YINZHENG_CODES_AN_HOUR_BY_ADDRESS: '10000' };

let phones = 0;
export const newPhone = () => String(13_900_000_000 + phones++);

export const pictureOf = (background = '#35568f') =>
  sharp({ create: { width: 320, height: 200, channels: 3, background } })
    .png()
    .toBuffer();

/** Asks for a code, and reads it off the console. */
export async function askCode(platform, operation, phone, client = platform.visitor) {
  const { code: codeTicket } = await client.call(operation, { phone });
  return { phone, codeTicket, smsCode: platform.codeFor(phone) };
}

export const otherThan = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

/** A client for a sign-in's result. */
export const clientFor = (platform, { token, account }) => ({ ...platform.withToken(token), token, account });

export async function registerHolder(platform, more = {}) {
  const typed = await askCode(platform, 'sendRegistrationCode', newPhone());
  const input = { ...typed, displayName: '示例律师事务所', newPassword: PASSWORD, agreed: true, ...more };
  return {
    ...clientFor(platform, await platform.visitor.call('registerAndSignIn', input)),
    phone: typed.phone,
  };
}

export const signInAs = async (platform, loginName, password = PASSWORD) =>
  clientFor(platform, await platform.visitor.call('signIn', { loginName, password }));

/** Starts the simulators, and points the platform at those whose entries match. */
export async function simulate(platform, keys = /./) {
  const simulators = await startSimulators();
  atEnd(simulators.close);
  await platform.configure(
    Object.fromEntries(Object.entries(simulators.entries).filter(([key]) => keys.test(key))),
  );
  return simulators;
}

/** The header of the cookie that ties a sign-in to one browser. */
export const browserOf = ({ headers }) => ({ headers: { cookie: headers.getSetCookie()[0].split(';')[0] } });

/** Those of the texts that any row of any table holds, as text or as bytes. */
export async function foundInDatabase({ db }, ...texts) {
  const tables = await db.execute(
    sql`select schemaname, tablename from pg_tables where schemaname in ('public', 'pgboss')`,
  );
  let text = '';
  for (const { schemaname, tablename } of tables.rows) {
    const { rows } = await db.execute(
      sql`select t::text as row from ${sql.identifier(schemaname)}.${sql.identifier(tablename)} t`,
    );
    text += rows.map(({ row }) => row).join('\n');
  }
  return texts.filter((one) => text.includes(one) || text.includes(Buffer.from(one).toString('hex')));
}
