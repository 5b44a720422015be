import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { PLATFORM_FILE, type PlatformFile } from '#rules/extension';
import { FileReply } from '../../http/file-reply';
import { PATHS, VERSION } from '../../paths';

const MANIFEST = 'manifest.json';

const json = (value: object) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** The browser itself then holds the extension to this one origin: for its requests, and for who may message it. */
const boundTo = ({ origin, protocol, hostname, port }: URL) => {
  const matches = [`${protocol}//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}/*`];
  return {
    version: VERSION,
    host_permissions: matches,
    externally_connectable: { matches },
    content_security_policy: {
      extension_pages: `default-src 'self'; img-src 'self' blob:; connect-src 'self' ${origin}`,
    },
  };
};

export async function packExtension(root: string): Promise<FileReply> {
  const zip = new ZipFile();
  for (const entry of await readdir(PATHS.extension, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const [name, content] = [relative(PATHS.extension, path), await readFile(path)];
    const isManifest = name === MANIFEST;
    zip.addBuffer(
      isManifest ? json({ ...(JSON.parse(String(content)) as object), ...boundTo(new URL(root)) }) : content,
      name,
    );
  }
  zip.addBuffer(json({ root } satisfies PlatformFile), PLATFORM_FILE);
  zip.end();
  return new FileReply({
    name: 'yinzheng-extension.zip',
    mediaType: 'application/zip',
    content: zip.outputStream as Readable,
  });
}
