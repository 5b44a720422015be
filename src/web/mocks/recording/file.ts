import * as z from 'zod/mini';
import { failure } from '#generated/mocks';
import type { OperationId } from '#rules/contract';
import type { Row } from '#rules/mock-table';
import { fill, type Text, type TextValues } from '#rules/text';
import { mockOf, OPERATION_IDS, type Reply } from '../call';
import { fits } from '../conform';

const FORMAT = 'yinzheng-calls';
const VERSION = 1;

export interface RecordedCall extends Reply {
  operation: OperationId;
  input: Row;
}

const PROBLEMS = {
  notJson: {
    zh: '此文件不是完整的 JSON。请选择面板保存的录制文件。',
    en: 'This file is not complete JSON. Choose a recording that the panel saved.',
  },
  notRecording: {
    zh: '此文件不是录制文件。请选择面板保存的文件。',
    en: 'This file is not a recording. Choose one that the panel saved.',
  },
  version: {
    zh: '此录制文件的版本是 {found}，这里只能读取版本 {version}。',
    en: 'This recording is of version {found}, and only version {version} can be read here.',
  },
  noCalls: { zh: '此录制文件中没有调用。', en: 'This recording holds no calls.' },
  badCall: {
    zh: '第 {number} 次调用不符合当前的接口约定，请重新录制。',
    en: "Call {number} does not follow today's contract. Record the run again.",
  },
} satisfies Record<string, Text>;

export class BadRecording extends Error {
  readonly text: Text;

  constructor(problem: keyof typeof PROBLEMS, values: TextValues = {}) {
    const text = fill(PROBLEMS[problem], values);
    super(text.en);
    this.text = text;
  }
}

const row = z.record(z.string(), z.unknown());
const heading = z.object({ format: z.literal(FORMAT), version: z.int(), calls: z.optional(z.unknown()) });
const recordedCall = z.object({
  operation: z.enum(OPERATION_IDS),
  input: row,
  status: z.int().check(z.refine((status) => status === 200 || (status >= 400 && status < 600))),
  body: z.optional(row),
});

function followsContract({ operation, status, body }: RecordedCall) {
  const { data } = mockOf(operation);
  if (status >= 400) return fits(failure, body);
  return data ? fits(data, body?.data) : body === undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadRecording('notJson');
  }
}

export const writeRecording = (calls: RecordedCall[]) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, calls }, null, 2)}\n`;

export function parseRecording(text: string): RecordedCall[] {
  const file = heading.safeParse(parsed(text)).data;
  if (!file) throw new BadRecording('notRecording');
  if (file.version !== VERSION) throw new BadRecording('version', { found: file.version, version: VERSION });
  if (!Array.isArray(file.calls) || file.calls.length === 0) throw new BadRecording('noCalls');
  return file.calls.map((entry, index) => {
    const call = recordedCall.safeParse(entry).data;
    if (!call || !followsContract(call)) throw new BadRecording('badCall', { number: index + 1 });
    return call;
  });
}

/** Unlike `file.text()`, a FileReader follows a byte-order mark, as of UTF-16. */
export const readRecording = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new BadRecording('notJson'));
    reader.readAsText(file);
  }).then(parseRecording);
