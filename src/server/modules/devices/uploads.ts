import { and, eq } from 'drizzle-orm';
import type { DeviceReceipt } from '#generated/types';
import { truncate } from '#rules/format';
import { only, type Db } from '../../db/database';
import type { Call, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import { callerFor, ownerOf } from '../accounts';
import {
  costsSomething,
  deleteAttestation,
  expireFiles,
  openCompleted,
  storeJson,
  storeUpload,
  summariseOneFor,
  type Obtained,
} from '../evidence';
import { listAttestations } from '../records';
import { DEVICE_ERRORS } from './errors';
import { deviceFiles, devices } from './tables';
import { checkSigned, fingerprintOf } from './signatures';

type DeviceServices = Uses<'db' | 'blobs' | 'jobs' | 'config'>;

async function senderOf(db: Db, platformId: string, key: string) {
  const [device] = await db
    .select()
    .from(devices)
    .where(and(eq(devices.platformId, platformId), eq(devices.publicKey, key)))
    .for('update');
  const caller = device?.accountId && (await callerFor(db, { platformId, actorId: device.accountId }));
  if (!device || !caller || caller.role !== 'enforcer') throw new ApiError(DEVICE_ERRORS.unbound);
  return { device, caller };
}

/** It is sealed whatever the balance, because a recording cannot be made again. */
async function takeRecording(
  services: DeviceServices,
  { platformId, query, body, request, commit }: Call<'sendDeviceRecording'>,
): Promise<DeviceReceipt> {
  const { db } = services;
  const { key: publicKey, signature, name, sha256, time, modified } = query;
  const startedAt = new Date();
  const statement = await checkSigned(db, { ...query, action: 'recording', platform: platformId });
  const owner = ownerOf((await senderOf(db, platformId, publicKey)).caller);
  const same = and(
    eq(deviceFiles.accountId, owner.accountId),
    eq(deviceFiles.publicKey, publicKey),
    eq(deviceFiles.sha256, sha256),
  );
  const earlier = async (within: Db) =>
    (await within.select().from(deviceFiles).where(same)).map(({ no }) => ({ no, isNew: false }))[0];
  const known = await earlier(db);
  if (known) return known;

  const original = await storeUpload(services, owner, name, body);
  if (original.sha256 !== sha256) {
    await expireFiles(db, [original.id]);
    throw new ApiError(DEVICE_ERRORS.wrongDigest);
  }
  const signed = await storeJson(services, owner, 'device-signature.json', {
    format: 'yinzheng-device-signature/1',
    publicKey,
    statement,
    signature,
  });

  return commit(async (tx, audit) => {
    // It may have been unbound while the file was on its way.
    const { device, caller } = await senderOf(tx, platformId, publicKey);
    if (caller.holder.id !== owner.accountId) throw new ApiError(DEVICE_ERRORS.unbound);
    audit.actorId = owner.actorId;
    const concurrent = await earlier(tx);
    if (concurrent) return concurrent;
    const claims = {
      deviceName: `${truncate(device.name, 200)} (${fingerprintOf(publicKey)})`,
      deviceFinishedAt: new Date(modified * 1000).toISOString(),
      clockOffset: time - Math.floor(startedAt.getTime() / 1000),
    };
    const obtained: Obtained = {
      source: { method: 'device', fileName: name, claims },
      startedAt,
      finishedAt: new Date(),
      files: [
        { ...original, role: 'original' },
        { ...signed, role: 'report' },
      ],
    };
    const wantsPayment = await costsSomething(tx, caller, 'recorder');
    const record = { type: 'recorder' as const, source: name, wantsPayment, obtained };
    const row = only(await openCompleted(services, tx, { caller, request, body: {} }, [record]));
    await tx.insert(deviceFiles).values({ accountId: owner.accountId, publicKey, sha256, no: row.no });
    await tx.update(devices).set({ lastUsedAt: new Date() }).where(eq(devices.id, device.id));
    audit.subjects.push(row.id);
    return { no: row.no, isNew: true };
  });
}

export const uploadHandlers = (services: DeviceServices) =>
  ({
    sendDeviceRecording: (call) => takeRecording(services, call),
    listDeviceRecordings: ({ caller, body }) => listAttestations(services, caller, body, ['recorder']),
    deleteUnpaidRecording: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const row = await deleteAttestation(tx, caller, path.id, services.config.undoDays);
        if (row.status !== 'awaitingPayment') throw new ApiError(DEVICE_ERRORS.paidAlready);
        return summariseOneFor(tx, caller, row);
      }),
  }) satisfies Partial<Handlers>;
