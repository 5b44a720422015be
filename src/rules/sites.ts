import type { Text } from './text';

export interface Site {
  id: string;
  name: Text;
  /** What its links usually show. */
  type: 'web' | 'shop' | 'video';
  /** Each with its subdomains. The first site that matches wins. */
  hosts: string[];
  /** Hosts of short links, which end at the first character that is not ASCII. */
  shortHosts?: string[];
  /** Its content opens only in an app. */
  appOnly?: boolean;
}

export const SITES: Site[] = [
  {
    id: 'douyin',
    name: { zh: '抖音', en: 'Douyin' },
    type: 'video',
    hosts: ['douyin.com', 'iesdouyin.com'],
    shortHosts: ['v.douyin.com'],
  },
  {
    id: 'kuaishou',
    name: { zh: '快手', en: 'Kuaishou' },
    type: 'video',
    hosts: ['kuaishou.com', 'gifshow.com', 'chenzhongtech.com'],
    shortHosts: ['v.kuaishou.com'],
  },
  {
    id: 'bilibili',
    name: { zh: '哔哩哔哩', en: 'Bilibili' },
    type: 'video',
    hosts: ['bilibili.com'],
    shortHosts: ['b23.tv'],
  },
  {
    id: 'xiaohongshu',
    name: { zh: '小红书', en: 'Xiaohongshu' },
    type: 'web',
    hosts: ['xiaohongshu.com'],
    shortHosts: ['xhslink.com', 'xhslink.cn'],
  },
  { id: 'tmall', name: { zh: '天猫', en: 'Tmall' }, type: 'shop', hosts: ['tmall.com', 'tmall.hk'] },
  {
    id: 'taobao',
    name: { zh: '淘宝', en: 'Taobao' },
    type: 'shop',
    hosts: ['taobao.com'],
    shortHosts: ['tb.cn'],
  },
  {
    id: 'jd',
    name: { zh: '京东', en: 'JD' },
    type: 'shop',
    hosts: ['jd.com'],
    shortHosts: ['u.jd.com', '3.cn'],
  },
  {
    id: 'pinduoduo',
    name: { zh: '拼多多', en: 'Pinduoduo' },
    type: 'shop',
    hosts: ['pinduoduo.com', 'yangkeduo.com'],
    shortHosts: ['p.pinduoduo.com'],
  },
  {
    id: 'wechatArticle',
    name: { zh: '微信公众号', en: 'WeChat article' },
    type: 'web',
    hosts: ['mp.weixin.qq.com'],
  },
  {
    id: 'wechatChannels',
    name: { zh: '微信视频号', en: 'WeChat Channels' },
    type: 'video',
    hosts: ['channels.weixin.qq.com'],
    appOnly: true,
  },
  {
    id: 'wechatMiniProgram',
    name: { zh: '微信小程序', en: 'WeChat mini-program' },
    type: 'web',
    hosts: ['wxaurl.cn', 'wxmpurl.cn'],
    appOnly: true,
  },
];

export const isUnder = (hostname: string, host: string) => hostname === host || hostname.endsWith(`.${host}`);

export const siteOf = (hostname: string): Site | undefined =>
  SITES.find(({ hosts, shortHosts = [] }) =>
    [...hosts, ...shortHosts].some((host) => isUnder(hostname, host)),
  );

export const platformOf = ({ hostname }: { hostname: string }) => siteOf(hostname)?.id ?? hostname;

/** Takes a site's id, or else a host name, which stands for itself. */
export const platformName = (id: string): Text =>
  SITES.find((site) => site.id === id)?.name ?? { zh: id, en: id };
