// Whom the browser really spoke to.
import ipaddr from 'ipaddr.js';
import {
  firstFew,
  notable,
  NOT_RECORDED,
  quoted,
  seen,
  timeOf,
  urlOf,
  type Finding,
  type Topic,
} from './findings';
import type { Host, Report, Tls } from './report';

const isPublic = (address: string) =>
  ipaddr.isValid(address) && ipaddr.process(address).range() === 'unicast';

const authorityOf = ({ hostname, port, protocol }: URL) =>
  `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;

function describeDns({ cleanliness }: Report, sites: Host[]): Finding[] {
  const resolvers = cleanliness?.dns.configuredResolvers.join('、');
  const answers = sites.map(({ host, dnsAnswers }) => {
    if (dnsAnswers.length > 0) return seen(`${host} 解析为 ${dnsAnswers.join('、')}。`);
    return seen(ipaddr.isValid(host) ? `网址直接使用地址 ${host}，无需解析。` : `${host} 没有解析结果。`);
  });
  return [
    seen(`由操作系统解析，所设的域名服务器：${resolvers || '未记录'}。未向其他域名服务器复核。`),
    ...firstFew(answers),
  ];
}

function describeConnection({ target, connectedTo, fault }: Host, isProxied: boolean): Finding {
  if (connectedTo.length === 0) return notable(`${target}：未能连接。${fault?.zh ?? ''}`);
  const text = `${target}：${isProxied ? '请代理连接' : '实际连接'} ${connectedTo.join('、')}`;
  return connectedTo.every(isPublic)
    ? seen(`${text}。`)
    : notable(`${text}，这是内网或本机地址，不是公网地址。`);
}

function describeServers(report: Report, hosts: Host[], sites: Host[]): Finding[] {
  const isProxied = Boolean(report.cleanliness?.proxy.upstream);
  const others = hosts.filter((host) => !sites.includes(host));
  const inside = others.filter(({ connectedTo }) => !connectedTo.every(isPublic));
  const rest = others.length - inside.length;
  return [
    ...firstFew([...sites, ...inside].map((host) => describeConnection(host, isProxied))),
    ...(rest > 0 ? [seen(`页面还请求了另外 ${rest} 个主机，地址见封存的报告。`)] : []),
  ];
}

function describeTls({ origin, validated, error, subject, issuer, protocol, validFrom, validTo }: Tls) {
  const [from, to] = [validFrom, validTo].map((instant) => timeOf(instant).slice(0, 10));
  const facts = `由“${quoted(issuer)}”颁发给“${quoted(subject)}”，有效期 ${from} 至 ${to}（${protocol}）`;
  if (validated) return seen(`${origin}：证书${facts}，浏览器验证通过。`);
  const verdict = validated === false ? '未通过浏览器的验证' : '的验证结果未记录';
  return notable(
    `${origin}：证书${verdict}${error ? `（${error}）` : ''}，不能据此确认网站的身份。证书${facts}。`,
  );
}

function describeCertificates(tls: Tls[], pages: URL[]): Finding[] {
  const origins = [...new Set(pages.map(({ origin }) => origin))];
  const shown = tls.filter(({ origin, validated }) => origins.includes(origin) || !validated);
  const without = origins
    .filter((origin) => !tls.some((one) => one.origin === origin))
    .map((origin) =>
      origin.startsWith('https:')
        ? notable(`${origin}：没有记录到证书。`)
        : seen(`${origin}：连接未加密，没有可用来确认网站身份的证书。`),
    );
  return firstFew([...shown.map(describeTls), ...without]);
}

function describeRedirects(hops: NonNullable<Report['redirects']>): Finding[] {
  const answerOf = (status?: number) => (status ? `网站答复的状态码为 ${status}` : '没有得到答复');
  if (hops.length <= 1) return hops.map(({ status }) => seen(`没有跳转，${answerOf(status)}。`));
  const causeOf = (reachedBy: string) =>
    ({ request: '请求', httpRedirect: '网站转至', unknown: '转至' })[reachedBy] ?? '页面自行转至';
  return hops.map(({ at, url, status, reachedBy }) =>
    seen(`${timeOf(at).slice(11)} ${causeOf(reachedBy)} ${quoted(url)} ，${answerOf(status)}。`),
  );
}

/** `links` are the pages that were opened. Their hosts are given in full, and the rest only if they stand out. */
export function describeNetwork(report: Report, links: (string | undefined)[]): Topic[] {
  if (report.bundledSample)
    return [
      {
        label: '网络',
        findings: [notable('这是平台自带的示例页面，未经过网络，没有域名解析、服务器地址和证书。')],
      },
    ];
  const { network, tls, redirects } = report;
  const pages = [...links, ...(redirects ?? []).map(({ url }) => url)]
    .flatMap((link) => urlOf(link) ?? [])
    .filter(({ protocol }) => protocol.startsWith('http'));
  const authorities = new Set(pages.map(authorityOf));
  const sites = network?.hosts.filter(({ target }) => authorities.has(target)) ?? [];
  const topic = (label: string, findings: Finding[] | undefined): Topic => ({
    label,
    findings: findings?.length === 0 ? [seen('没有记录到对网站的访问。')] : (findings ?? NOT_RECORDED),
  });
  return [
    topic('域名解析（DNS）', network && describeDns(report, sites)),
    topic('网站服务器地址', network && describeServers(report, network.hosts, sites)),
    topic('网站证书（TLS）', tls && describeCertificates(tls, pages)),
    ...(redirects ? [topic('跳转', describeRedirects(redirects))] : []),
  ];
}
