import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { plainLine, truncate } from '#rules/format';
import type { Config } from '../config';
import { StoreOutage } from '../outage';
import type { BlobStore, ByteRange } from '../services';
import { errorCode, StartupError } from '../startup-error';
import { MINUTE } from '../time';

/** An upload has at most 10,000 parts, so this allows 156 GiB. */
const PART_BYTES = 16 * 1024 ** 2;

const statusOf = (error: unknown) =>
  error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;

const STYLE_REFUSALS = ['PathStyleDomainForbidden', 'SecondLevelDomainForbidden'];

/** Includes the store's own error code, which the operator can look up in its manual. */
function reasonOf(error: unknown): string {
  if (!(error instanceof S3ServiceException)) return String(errorCode(error) ?? error);
  const { name, message } = error;
  const said = name === 'Unknown' ? '' : ` and the code ${name} (${truncate(plainLine(message), 200)})`;
  const hint = STYLE_REFUSALS.includes(name) ? ', so it needs YINZHENG_S3_STYLE=host' : '';
  return `it answers with status ${statusOf(error)}${said}${hint}`;
}

/** A missing blob gives the same error as in the folder store. */
function explain(error: unknown): never {
  if (error instanceof Error && error.name === 'NoSuchKey') throw Object.assign(error, { code: 'ENOENT' });
  throw (statusOf(error) ?? 500) < 500
    ? new Error(`The S3 store refused a request: ${reasonOf(error)}`, { cause: error })
    : new StoreOutage(`The S3 store cannot be reached: ${reasonOf(error)}`, { cause: error });
}

export async function openS3Blobs({
  endpoint,
  region,
  bucket: Bucket,
  prefix,
  keyId,
  secret,
  isPathStyle,
}: NonNullable<Config['s3']>): Promise<BlobStore> {
  const client = new S3Client({
    endpoint,
    region,
    forcePathStyle: isPathStyle,
    credentials: { accessKeyId: keyId, secretAccessKey: secret },
    // Not every store knows the newer checksums, and each request's signature covers its body anyway.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // Each download holds a connection for as long as its reader takes.
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 5 * MINUTE,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
  const at = (id: string) => ({ Bucket, Key: prefix + id });

  /** The reply to a HEAD has no body, and so no code. A GET is refused for the same reason, and says it. */
  const withCode = (id: string) => async (refusal: unknown) => {
    if (statusOf(refusal) === undefined) throw refusal;
    throw await client.send(new GetObjectCommand({ ...at(id), Range: 'bytes=0-0' })).then(
      ({ Body }) => Body?.transformToByteArray().then(() => refusal) ?? refusal,
      (error: unknown) => (statusOf(error) === statusOf(refusal) ? error : refusal),
    );
  };
  const reach = () => client.send(new HeadBucketCommand({ Bucket })).catch(withCode('probe'));

  await reach().catch((error: unknown) => {
    throw new StartupError(
      `The bucket ${Bucket} at ${endpoint} cannot be used: ${reasonOf(error)}. Check the YINZHENG_S3_ settings.`,
    );
  });

  async function write(id: string, chunks: AsyncIterable<Uint8Array>) {
    let refusal: Error | undefined;
    const Body = Readable.from(chunks, { objectMode: false }).once('error', (error) => (refusal = error));
    try {
      await new Upload({ client, params: { ...at(id), Body }, partSize: PART_BYTES, queueSize: 2 }).done();
    } catch (error) {
      // The source's own failure, such as a limit, is no fault of the store's.
      if (refusal) throw refusal;
      explain(error);
    } finally {
      Body.destroy();
    }
  }

  async function* chunksOf(id: string, range?: ByteRange) {
    try {
      const { Body } = await client.send(
        new GetObjectCommand({ ...at(id), Range: range && `bytes=${range.start}-${range.end}` }),
      );
      yield* Body as AsyncIterable<Buffer>;
    } catch (error) {
      explain(error);
    }
  }

  return {
    write,
    read: (id, range) => Readable.from(chunksOf(id, range), { objectMode: false }),
    size: (id) =>
      client.send(new HeadObjectCommand(at(id))).then(
        ({ ContentLength }) => ContentLength,
        (error: unknown) => (statusOf(error) === 404 ? undefined : withCode(id)(error).catch(explain)),
      ),
    remove: (id) => client.send(new DeleteObjectCommand(at(id))).then(() => undefined, explain),
    // A bucket states no size, so this only finds an outage before work is spent.
    ensureRoom: () => reach().then(() => undefined, explain),
  };
}
