import { Tag } from 'antd';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import type { ReferenceField, ReferenceOperation } from '#rules/reference';
import { API_BASE } from '../../host';
import { Code } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { REFERENCE_TEXTS as TEXTS } from './texts';

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The contract's descriptions mark names with Markdown's backticks. */
const withCode = (text = '') =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

/** The shortest request that the contract's examples make. */
function curlFor({ id, example, replyType }: ReferenceOperation): string {
  const {
    method,
    path,
    credentials,
    accepts: [type],
  } = operations[id as OperationId];
  const query = new URLSearchParams(example.query as Record<string, string>).toString();
  const url =
    API_BASE +
    path.replace(/\{(\w+)\}/g, (_slot, name: string) => encodeURIComponent(String(example.path[name])));
  const bodies = {
    'application/json': [`--json ${quoted(JSON.stringify(example.body))}`],
    'application/octet-stream': ["-H 'Content-Type: application/octet-stream'", '--data-binary @FILE'],
    '*/*': ['--data-binary @FILE'],
    'multipart/form-data': Object.entries(example.body).map(
      ([name, value]) => `-F ${quoted(`${name}=${String(value) || '@FILE'}`)}`,
    ),
  };
  const token = credentials.some((scheme) => scheme === 'apiKey') ? 'YINZHENG_API_KEY' : 'LOGIN_TOKEN';
  return [
    `curl -X ${method} ${quoted(url + (query && `?${query}`))}`,
    ...(credentials.some((scheme) => scheme === 'loginBearer')
      ? [`-H "Authorization: Bearer $${token}"`]
      : []),
    ...(type ? bodies[type] : []),
    ...(replyType === 'application/json' ? [] : ['-o FILE']),
  ].join(' \\\n  ');
}

function FieldList({
  title,
  list,
  marksRequired,
}: {
  title: string;
  list: ReferenceField[];
  marksRequired?: boolean;
}) {
  const t = useText();
  if (list.length === 0) return null;
  return (
    <section>
      <b>{title}</b>
      <dl className="reference-fields" lang="en">
        {list.map(({ name, type, required, description }) => (
          <div key={name}>
            <dt className="mono">
              {name}
              {!marksRequired && !required && '?'}
            </dt>
            <dd>
              <span className="muted">{type}</span>{' '}
              {marksRequired && required && <Tag>{t(TEXTS.required)}</Tag>} {withCode(description)}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function OperationView({ operation }: { operation: ReferenceOperation }) {
  const t = useText();
  const { id, description, parameters, body, reply, replyType } = operation;
  const { roles, credentials, scopes, accepts } = operations[id as OperationId];
  const who = roles.map((role) => t(role === 'visitor' ? TEXTS.anyone : ENUM_LABELS.Role[role])).join(', ');
  const how = credentials.some((scheme) => scheme === 'apiKey')
    ? [t(TEXTS.withKey), ...scopes].join(': ')
    : credentials.length > 0 && t(TEXTS.noKey);
  return (
    <div className="stack">
      {description && <p lang="en">{withCode(description)}</p>}
      <p>
        <b>{t(TEXTS.who)}</b> {[who, how].filter(Boolean).join(' · ')}
      </p>
      <p>
        <b>SDK</b> <Code>{id}</Code>
      </p>
      <pre className="mono reference-example">{curlFor(operation)}</pre>
      <FieldList title={t(TEXTS.parameters)} list={parameters} marksRequired />
      <FieldList title={`${t(TEXTS.body)} · ${accepts.join(', ')}`} list={body} marksRequired />
      <FieldList title={t(TEXTS.reply)} list={reply} />
      {replyType !== 'application/json' && (
        <p>
          <b>{t(TEXTS.reply)}</b> {replyType}
        </p>
      )}
    </div>
  );
}
