// Web archives, written as other tools write them.
import { gzipSync } from 'node:zlib';
import { inGbk, zipWith } from './documents';

export const SAVED_AT = '2024-03-05T02:20:30.000Z';

const lines = (headers) =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');
const joined = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

export const record = (type, url, block, headers = {}) =>
  joined(
    'WARC/1.1\r\n',
    lines({ 'WARC-Type': type, 'WARC-Target-URI': url, 'WARC-Date': SAVED_AT, ...headers }),
    `Content-Length: ${Buffer.byteLength(block)}\r\n\r\n`,
    block,
    '\r\n\r\n',
  );

export const answer = (url, type, body, { status = 200, headers = {}, warc, kind = 'response' } = {}) =>
  record(
    kind,
    url,
    joined(`HTTP/1.1 ${status} OK\r\n${lines({ 'Content-Type': type, ...headers })}\r\n`, body),
    warc,
  );

export const moved = (url, Location) => answer(url, 'text/html', '', { status: 302, headers: { Location } });

export const inChunks = (body) =>
  joined(
    'a\r\n',
    body.subarray(0, 10),
    `\r\n${(body.length - 10).toString(16)}\r\n`,
    body.subarray(10),
    '\r\n0\r\n\r\n',
  );

export const pageList = (pages) =>
  [{ format: 'json-pages-1.0', id: 'pages' }, ...pages].map((page) => JSON.stringify(page)).join('\n');

export const waczWith = (pages, records, files = {}) =>
  zipWith({
    'pages/pages.jsonl': pageList(pages),
    'archive/data.warc.gz': Buffer.concat(records.map((each) => gzipSync(each))),
    'datapackage.json': JSON.stringify({ profile: 'data-package', software: 'Example Archiver 1.0' }),
    ...files,
  });

const quoted = (bytes) =>
  [...bytes]
    .map((byte) =>
      byte > 126 || byte === 61 ? `=${byte.toString(16).toUpperCase()}` : String.fromCharCode(byte),
    )
    .map((code, at) => (at % 24 === 23 ? `${code}=\r\n` : code))
    .join('');

/** As a Chinese Internet Explorer saves it. A part is `[address, type, content]`, and a text is written in GBK. */
export function mhtWith(title, parts) {
  const word = (text) => `=?gb2312?B?${inGbk(text).toString('base64')}?=`;
  const boundary = '----=_NextPart_000_0000_01DA6EE6.C1B2A3D0';
  const part = ([address, type, content]) => {
    const isText = typeof content === 'string';
    const headers = {
      'Content-Type': isText ? `${type};\r\n\tcharset="gb2312"` : type,
      'Content-Transfer-Encoding': isText ? 'quoted-printable' : 'base64',
      'Content-Location': address,
    };
    const body = isText ? quoted(inGbk(content)) : content.toString('base64').replace(/.{76}/g, '$&\r\n');
    return `--${boundary}\r\n${lines(headers)}\r\n${body}\r\n\r\n`;
  };
  const headers = {
    From: word('已由 Internet Explorer 11 保存'),
    Subject: word(title),
    Date: 'Tue, 5 Mar 2024 10:20:30 +0800',
    'MIME-Version': '1.0',
    'Content-Type': `multipart/related;\r\n\ttype="text/html";\r\n\tboundary="${boundary}"`,
  };
  return joined(
    lines(headers),
    '\r\n',
    inGbk('这是 MIME 格式的多方邮件。\r\n\r\n'),
    ...parts.map(part),
    `--${boundary}--\r\n`,
  );
}
