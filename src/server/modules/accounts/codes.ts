import { randomInt } from 'node:crypto';
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { SentCode } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import type { AnyCall } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { countAttempt, refundAttempt, type Limit } from '../../http/rate-limit';
import type { Uses } from '../../services';
import { DAY, fromNow, HOUR, MINUTE } from '../../time';
import { getPlatform, settingsOf } from '../platforms';
import { ACCOUNT_FAULTS } from './errors';
import { hashOf, randomToken } from './secrets';
import { codes } from './tables';

interface CodeFor {
  /** A phone or an e-mail address. */
  recipient: string;
  purpose: (typeof codes.$inferSelect)['purpose'];
}

type CodeCall = Pick<AnyCall, 'platformId' | 'request'>;

const thisCode = (platformId: string, { recipient, purpose }: CodeFor) =>
  and(eq(codes.platformId, platformId), eq(codes.recipient, recipient), eq(codes.purpose, purpose));

/** Counts against each limit in turn. If one refuses, those before it get their attempt back. */
async function countAll(db: Db, limits: Limit[]) {
  for (const [position, limit] of limits.entries()) {
    await countAttempt(db, limit).catch(async (error: unknown) => {
      await refundAttempt(db, limits.slice(0, position + 1));
      throw error;
    });
  }
}

/** Never looks at the accounts, so neither its reply nor its timing says whether the recipient has one. */
export async function sendCode(
  { db, config }: Uses<'db' | 'config'>,
  { platformId, request }: CodeCall,
  target: CodeFor,
  deliver: (code: string) => Promise<void>,
): Promise<SentCode> {
  const { minutes, gapSeconds, aDay, anHourByAddress } = config.codes;
  const ofRecipient = [
    ...(gapSeconds > 0
      ? [{ key: `code gap ${target.recipient}`, attempts: 1, windowMs: gapSeconds * 1000 }]
      : []),
    { key: `code day ${target.recipient}`, attempts: aDay, windowMs: DAY },
  ];
  await countAll(db, [
    ...ofRecipient,
    { key: `code from ${request.ip}`, attempts: anHourByAddress, windowMs: HOUR },
  ]);

  const [ticket, code] = [randomToken(), String(randomInt(1_000_000)).padStart(6, '0')];
  await deliver(code).catch(async (error: unknown) => {
    await refundAttempt(db, ofRecipient);
    throw error;
  });
  const fresh = {
    ticketHash: hashOf(ticket),
    codeHash: hashOf(ticket + code),
    attempts: 0,
    expiresAt: fromNow(minutes * MINUTE),
  };
  await db
    .insert(codes)
    .values({ platformId, ...target, ...fresh })
    .onConflictDoUpdate({ target: [codes.platformId, codes.recipient, codes.purpose], set: fresh });
  return { code: ticket, expiresAt: fresh.expiresAt.toISOString(), resendSeconds: gapSeconds };
}

export async function sendSmsCode(
  services: Uses<'db' | 'config' | 'keyring' | 'providers'>,
  call: CodeCall,
  phone: string,
  purpose: CodeFor['purpose'],
) {
  const settings = settingsOf(services.keyring, await getPlatform(services.db, call.platformId), 'sms');
  return sendCode(services, call, { recipient: phone, purpose }, (code) =>
    services.providers.sendSms(settings, phone, code),
  );
}

interface TypedCode extends CodeFor {
  ticket: string;
  code: string;
  /** Where a fault is shown. */
  field: string;
}

/**
 * Counts an attempt and judges the code. Without the ticket a stranger can neither guess nor waste attempts.
 * The result uses the code up, in the transaction of whatever it allows.
 */
export async function checkCode({ db, config }: Uses<'db' | 'config'>, platformId: string, typed: TypedCode) {
  const { ticket, code, field } = typed;
  const live = and(
    thisCode(platformId, typed),
    eq(codes.ticketHash, hashOf(ticket)),
    gt(codes.expiresAt, new Date()),
  );
  const [found] = await db
    .update(codes)
    .set({ attempts: sql`${codes.attempts} + 1` })
    .where(and(live, lt(codes.attempts, config.codes.attempts)))
    .returning();
  if (!found) throw invalidAt(field, ACCOUNT_FAULTS.deadCode);
  if (found.codeHash !== hashOf(ticket + code)) throw invalidAt(field, ACCOUNT_FAULTS.wrongCode);
  return async (tx: Tx) => {
    const [spent] = await tx.delete(codes).where(live).returning();
    if (!spent) throw invalidAt(field, ACCOUNT_FAULTS.deadCode);
  };
}

export const checkSmsCode = (
  services: Uses<'db' | 'config'>,
  platformId: string,
  purpose: CodeFor['purpose'],
  { phone, smsCode, codeTicket }: Record<'phone' | 'smsCode' | 'codeTicket', string>,
) =>
  checkCode(services, platformId, {
    recipient: phone,
    purpose,
    ticket: codeTicket,
    code: smsCode,
    field: 'smsCode',
  });
