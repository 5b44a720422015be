import escapeHtml from 'escape-html';
import { entriesFor, type Environment } from '../browser/environment';
import type { RemoteRequest } from './types';

/** The first thing that a recording shows. It lists observations, and passes no verdict. */
export function cleanlinessPage(
  { profile, hostsFile, proxy, dns, clock, system, browser }: Environment,
  { no, url, requestedBy }: RemoteRequest,
): string {
  const entries = url && hostsFile.entries && entriesFor(hostsFile.entries, [new URL(url).hostname]);
  const rows = {
    '保全编号 Number': no,
    '操作人 Operator': requestedBy.name,
    'Cookie 数 Cookies': String(profile.cookies),
    '有存储的网站 Sites with storage': String(profile.originsWithStorage),
    '历史记录 History': profile.history.join(', '),
    '缓存 Cache': '已关闭 disabled',
    'hosts 文件 Hosts file': entries
      ? entries.map(({ address, names }) => `${address} ${names.join(' ')}`).join('; ') ||
        '无相关条目 no entry for the site'
      : '见报告 see the report',
    '上游代理 Upstream proxy': proxy.upstream ?? '无 none',
    'DNS 服务器 Resolvers': dns.configuredResolvers.join(', '),
    '服务器时钟 Server clock': `${clock.time}（未核对 not checked）`,
    '系统 System': `${system.name} ${system.release}`,
    '浏览器 Browser': `${browser.version}${browser.touch ? '，模拟手机 emulating a phone' : ''}`,
  };
  return `<!doctype html><meta name="viewport" content="width=device-width"><title>清洁性检查 Cleanliness check</title>
    <style>body { max-width: 760px; margin: auto; padding: 12px; font: 15px/1.5 sans-serif } h1 { font-size: 22px; color: #14346b }
    table { width: 100%; border-collapse: collapse } td { padding: 6px; border-top: 1px solid #ddd; overflow-wrap: anywhere } td:first-child { width: 40%; color: #555 }</style>
    <h1>清洁性检查 Cleanliness check</h1>
    <table>${Object.entries(rows)
      .map(([label, value]) => `<tr><td>${label}<td>${escapeHtml(value)}`)
      .join('')}</table>`;
}
