import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeLinkProblem, findLinks, holdsMoreThanLink, readLink, splitLinks } from '#rules/links';
import { siteOf } from '#rules/sites';
import { forAll } from '../support/property';

describe('a typed link', () => {
  test.each([
    [' example.com/a have a look ', 'https://example.com/a'],
    ['<example.com/s?q=red shoes>', 'https://example.com/s?q=red%20shoes'],
    ['a.example\nb', 'https://a.example/'],
    ['localhost:8080', 'https://localhost:8080/'],
    ['HTTP://Example.com', 'http://example.com/'],
    ['例子。中国', 'https://xn--fsqu00a.xn--fiqs8s/'],
    ['http://[::1]:81/?to=https://a.example', 'http://[::1]:81/?to=https://a.example'],
    ['//example.com/a', 'https://example.com/a'],
    ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ／ａ？ｂ＝１', 'https://example.com/a?b=1'],
    ['https：//www。example。com/a', 'https://www.example.com/a'],
    ['https://example.com/a\u200b', 'https://example.com/a'],
    ['https://example.com/wiki/A_(b)', 'https://example.com/wiki/A_(b)'],
    ['(see https://example.com/wiki/A_(b)).', 'https://example.com/wiki/A_(b)'],
    ['https://example.com/item/苹果（水果）/1', encodeURI('https://example.com/item/苹果（水果）/1')],
    ['https://example.com/s?wd=耐克&p=2', encodeURI('https://example.com/s?wd=耐克&p=2')],
    ['https://example.com/s?wd=耐克，阿迪&p=2', encodeURI('https://example.com/s?wd=耐克，阿迪&p=2')],
    ['https://example.com/item/《三体》/1', encodeURI('https://example.com/item/《三体》/1')],
    ['https://example.com/s?wd=12306官网', encodeURI('https://example.com/s?wd=12306官网')],
    ['https://example.com/item?id=12306已下架', 'https://example.com/item?id=12306'],
    ['https://例子.中国/商品', encodeURI('https://xn--fsqu00a.xn--fiqs8s/商品')],
    ['https://example.com/a，已下架', 'https://example.com/a'],
    ['https://example.com/a（已下架）', 'https://example.com/a'],
    ['https://example.com/1.html已下架', 'https://example.com/1.html'],
    ['链接：www.example.com/a。', 'https://www.example.com/a'],
    ['1.https://example.com/a', 'https://example.com/a'],
    ['<https://example.com/a>', 'https://example.com/a'],
    ['[shoes](https://example.com/a)', 'https://example.com/a'],
    ['https://example.com/a\tRed shoes', 'https://example.com/a'],
    ['https://example.com/price list.pdf', 'https://example.com/price%20list.pdf'],
    ['https://example.com/web/2020/https://a.example/', 'https://example.com/web/2020/https://a.example/'],
  ])('"%s" is %s', (input, url) => {
    expect(readLink(input)).toMatchObject({ url });
  });

  test.each([
    ...['', 'word', '12', '3.14', 'http://'].map((text) => [text, 'malformed']),
    ...['photo.jpg', 'me@example.com', '已下架。待核实', 'htp://example.com'].map((text) => [
      text,
      'malformed',
    ]),
    ['a.example/ http://b.example', 'several'],
    ['javascript:alert(1)', 'notHttp'],
    ['ftp://example.com/a', 'notHttp'],
    ['https://user:secret@example.com', 'hasPassword'],
  ])('%j is refused as %s', (input, problem) => {
    expect(readLink(input)).toEqual({ problem });
  });

  test('once read, reads the same again', () => {
    forAll(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
      expect(readLink(readLink(url).url)).toEqual({ url: new URL(url).href });
    });
  });

  test('is an http address or a problem, whatever was typed', () => {
    const piece = fc.constantFrom(
      'http://',
      'a.com',
      '/',
      '。',
      '（',
      ')',
      ' ',
      '中',
      '%',
      '@',
      ':',
      '\ud800',
    );
    forAll(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      const reading = readLink(text);
      expect(reading.url ?? reading.problem).toMatch(/^https?:\/\/|^[a-zA-Z]+$/);
    });
  });
});

describe('where a link ends', () => {
  const SITE = 'https://example.com';
  const href = (path) => new URL(SITE + path).href;
  function expectRefused(whole, short) {
    expect(readLink(whole)).toEqual({ problem: 'unclearEnd' });
    expect(describeLinkProblem('unclearEnd', whole).en).toContain(`"${short}" or "${whole}"`);
    expect(readLink(`<${whole}>`)).toEqual({ url: new URL(whole).href });
  }
  const WHOLE = [
    '/item/再见，爱人/77',
    '/item/真的吗？/77',
    '/item/加油！请回答/77',
    '/wiki/围城（电视剧）',
    '/wiki/Go（编程语言）',
    '/wiki/《围城》',
    '/wiki/围城_(小说)',
    '/wiki/轻音少女！',
    '/files/协议(已盖章).pdf',
    '/wiki/“双十一”',
    '/files/《协议》.pdf',
    '/files/关于转发【2025】3号文的函.docx',
    '/files/附件2：清单、报价；说明.xlsx',
    '/files/协议（已盖章）.pdf',
    '/files/协议（１）～终稿.ofd',
    '/files/report（1）.pdf',
    '/files/20250101001号通知.pdf',
    '/files/新品😀.png',
    '/s?wd=甲，乙&page=2',
    '/s?f=red|blue,green;x',
    '/s?f=「新品」&page=2',
    '/a[1]/(b)',
    '/s?q=苹果手机iphone15',
    '/s?keyword=华为手机mate60',
    '/news/2024年度报告',
    '/wiki/QQ音乐',
    '/wiki/腾讯QQ2013',
    '/wiki/12345政务服务便民热线',
  ];
  const SPACED = [
    '/files/2025 年 年报.pdf',
    '/files/购销 合同.pdf',
    '/my files/price list, final.pdf?v=2',
    '/s?wd=红色 球鞋&page=2',
    '/s?q="red shoes"',
    '/s?f={"size": [40, 41]}',
    '/wiki/《你好 世界》',
  ];

  test.each([...WHOLE, ...SPACED])('%s is taken whole when it stands alone', (path) => {
    expect(readLink(SITE + path)).toEqual({ url: href(path) });
    expect(readLink(`example.com${path}`)).toEqual({ url: href(path) });
    expect(holdsMoreThanLink(SITE + path)).toBe(false);
    expect(splitLinks(`${SITE}${path}\n${SITE}${path}`)).toEqual([SITE + path, SITE + path]);
  });

  test.each(WHOLE.filter((path) => !path.startsWith('/wiki')))('%s is whole among words too', (path) => {
    for (const text of [`请看 ${SITE}${path} 谢谢`, `${SITE}${path}，已下架`, `（见${SITE}${path}）`])
      expect(readLink(text).url, text).toBe(href(path));
    expect(findLinks(`${SITE}${path}、www.b.example/1`).map(({ url }) => url)).toEqual([
      href(path),
      'https://www.b.example/1',
    ]);
  });

  test.each([
    ['/item/再见，爱人', '，爱人'],
    ['/wiki/New York', 'York'],
    ['/wiki/2046：续集', '：续集'],
    ['/s?q=红色 球鞋', '球鞋'],
    ['/s?k=nike 球鞋 男', '球鞋 男'],
    ['/s?tags=a、b', '、b'],
    ['/s?q=苹果 手机 壳', '手机 壳'],
    ['/page#第一章，总则', '，总则'],
    ['/商品/球鞋 客户说是假货', '客户说是假货'],
    ['/商品/球鞋（张三）', '（张三）'],
    ['/商品/球鞋(张三)', '(张三)'],
    ['/商品/球鞋——张三', '——张三'],
    ['/s?q=球鞋【张三】', '【张三】'],
    ['/商品/球鞋 张三的图.png', '张三的图.png'],
    ['/files/合同，王总13900001111.pdf', '，王总13900001111.pdf'],
    ['/商品/球鞋13900001111', '13900001111'],
    ['/p/球鞋 王总的截图.png', '王总的截图.png'],
    ['/item/球鞋，张三/李四', '，张三/李四'],
    ['/商品/球鞋王总发的', '王总发的'],
    ['/item/1,13900001111', '13900001111'],
    ['/item?id=8812客户赵敏要求今天取证', '客户赵敏要求今天取证'],
    ['/item?id=1&from=app赵敏让我发你', '赵敏让我发你'],
    ['/p/123密码是八个八', '密码是八个八'],
    ['/u/7/Nabc12赵敏转发', '赵敏转发'],
    ['/item?id=8812 后台 user=zhao&pass=Abc12345', '后台 user=zhao&pass=Abc12345'],
    ['/item?id=8812 login=zhao&pin=4321', 'login=zhao&pin=4321'],
    ['/公告/通知 赵敏离婚协议.docx', '赵敏离婚协议.docx'],
    ['/about 赵敏离婚协议.docx', '赵敏离婚协议.docx'],
    ['/news/detail（赵敏案截图.png）', '（赵敏案截图.png）'],
  ])('%s is refused, and a list proposes the whole with a doubt about "%s"', (path, words) => {
    expectRefused(SITE + path, SITE + path.slice(0, -words.length).trim());
    expect(findLinks(SITE + path)).toMatchObject([{ url: href(path), doubt: { words, isTaken: true } }]);
  });

  test.each([
    ['/s?q=商标', ' 侵权'],
    ['/s?q=红色', ' 球鞋 王总 13900001111'],
    ['/item/球鞋', ' 张三 0571-88886666'],
    ['/item/球鞋', ' 张三 330102199001011234'],
    ['/item/球鞋', ' wang@mail.example'],
    ['/docs/API', ' 文档'],
    ['/list?title=2024', ' 新款'],
    ['/files/2024', ' 年报'],
  ])('%s before "%s" is refused, and a list proposes it without the words', (path, words) => {
    expectRefused(SITE + path + words, SITE + path);
    expect(findLinks(SITE + path + words)).toMatchObject([{ url: href(path), doubt: { isTaken: false } }]);
  });

  test.each([
    ['/item/球鞋', '，已下架'],
    ['/wiki/围城', '（已删除）'],
    ['/about', '，公司简介'],
    ['/商品/球鞋', ' 王总发的'],
    ['/商品/球鞋', '（客户提供的）'],
    ['/s?q=球鞋', ' 小李给的'],
    ['/s?q=球鞋', ' 王总 13900001111'],
    ['/s?q=球鞋', ' 口令 abc'],
    ['/item/球鞋', ' 王总 138 0000 1111'],
    ['/item/球鞋', ' 电话 13900001111/13900002222'],
    ['/s?q=球鞋', ' 验证码 8891'],
    ['/店铺/张三', '，微信 abc_123'],
    ['/店铺/张三', ' 账号admin 123456'],
    ['/item/球鞋', ' QQ:12345678'],
    ['/goods/abc', '口令abc'],
    ['/item?id=12', '王总电话13900001111'],
    ['/item/1', '，见截图1.png'],
  ])('%s is cut before the comment "%s", which is named', (path, words) => {
    expect(readLink(SITE + path + words)).toEqual({
      url: href(path),
      doubt: { words: words.trim(), isTaken: false },
    });
  });

  test.each(['x.test', 'localhost:8080', '例子.中国'])('the same holds after the bare host %s', (host) => {
    expect(readLink(`${host}/商品/球鞋 王总发的`).url).toBe(new URL(`https://${host}/商品/球鞋`).href);
    expect(readLink(`${host}/商品/球鞋 张三`)).toEqual({ problem: 'unclearEnd' });
  });

  test("a file's name with a space is not cut silently among words", () => {
    expect(readLink(`链接：${SITE}/files/购销 合同.pdf`)).toEqual({ url: href('/files/购销 合同.pdf') });
    expect(readLink(`请看 ${SITE}/files/购销 合同.pdf 谢谢`)).toEqual({ problem: 'unclearEnd' });
  });

  test.each([
    'https://item.taobao.com/item.htm?id=712345678901&ns=1',
    'https://mp.weixin.qq.com/s?__biz=MzA3&mid=2650&idx=1&sn=abcdef0123456789&scene=21',
    'https://www.bilibili.com/video/BV1xx411c7mD/?spm_id_from=333.1007',
  ])("words that run on from a platform's number are left out: %s", (url) => {
    for (const words of ['赵敏让我发你', '这家是被告']) expect(readLink(url + words).url).toBe(url);
  });

  test.each(['T恤衫', 'iPhone手机', '12345政务服务便民热线'])(
    "an encyclopedia's title %s is whole",
    (title) => {
      const url = `https://baike.baidu.com/item/${title}`;
      expect(readLink(url)).toEqual({ url: encodeURI(url) });
    },
  );

  test.each(['淘宝：', '侵权页面2：', '- ', '① ', '证据1 ', '请看一下这个 '])(
    'no search or file is cut silently after "%s"',
    (lead) => {
      expect(readLink(`${lead}${SITE}/s?q=耐克 高仿`)).toEqual({ problem: 'unclearEnd' });
      expect(readLink(`${lead}${SITE}/s?q=耐克 王总发的`)).toMatchObject({
        url: href('/s?q=耐克'),
        doubt: { words: '王总发的' },
      });
      expect([href('/files/年度 报告 2025.pdf'), undefined]).toContain(
        readLink(`${lead}${SITE}/files/年度 报告 2025.pdf`).url,
      );
    },
  );

  test('angle brackets hold when several links share a line', () => {
    const pieces = splitLinks(`<${SITE}/甲 乙> <${SITE}/丙 丁> 王总`);
    expect(pieces.map((piece) => readLink(piece).url)).toEqual([href('/甲 乙'), href('/丙 丁')]);
  });

  test.each([
    ['/item/1', ' 2025/03/01'],
    ['/item/1', ',球鞋'],
    ['/item/1', ' 100元/件'],
    ['/item/1.html', ' 红/黑 截图.png'],
    ['/item?id=612345678901', ' 球鞋'],
    ['/item/球鞋', '。'],
    ['/', ' 官网'],
    ['', '（官网）'],
  ])('%s plainly ends before "%s"', (path, words) => {
    expect(readLink(SITE + path + words)).toEqual({ url: href(path) });
  });

  test.each(['https://s.taobao.com/search?q=红色 球鞋', 'https://www.douyin.com/search/nike 球鞋'])(
    "a platform's search keeps its words: %s",
    (url) => expect(findLinks(url)[0].url).toBe(new URL(url).href),
  );
});

test.each([
  ['【王总 13900001111】', undefined],
  ['「口令 abc」【红色球鞋】', '红色球鞋'],
  ['【儿童电话手表】', '儿童电话手表'],
])('a sender or a password is no title: %s', (words, name) => {
  expect(readLink(`${words}https://a.example/1`).name).toBe(name);
});

describe('a share text', () => {
  const NOTE =
    'https://www.xiaohongshu.com/discovery/item/64f1a2?source=webshare&xsec_token=AB-c_1=&xsec_source=pc_share';
  const SHARES = [
    [
      'douyin',
      '3.38 复制打开抖音，看看【小王的作品】新款 # 球鞋 @ L@J.vF 09/12 Okc:/',
      'https://v.douyin.com/i_RNb6u/',
      '小王的作品',
    ],
    ['douyin', '7.43 pda:/ 同款 @复制此链接，打开Dou音搜索，直接观看视频！', 'https://v.douyin.com/L5pbfdP/'],
    ['douyin', '@', 'https://www.douyin.com/discover?modal_id=7301234567890123456'],
    [
      'kuaishou',
      '@ 新款球鞋 该作品在快手被播放过1.2万次，点击链接，打开【快手】直接观看！',
      'https://v.kuaishou.com/Ab3dEf',
    ],
    [
      'xiaohongshu',
      '12 小王发布了一篇小红书笔记，快来看吧！ 😆 Ab3dEfGh1 😆 @，复制本条信息，打开【小红书】App查看精彩内容！',
      'http://xhslink.com/a/Ab3dEf',
    ],
    ['xiaohongshu', '球鞋开箱 @复制后打开【小红书】查看笔记！', 'http://xhslink.cn/o/9Ab3'],
    [
      'xiaohongshu',
      '58 【球鞋开箱 - 小王 | 小红书 - 你的生活指南】 😆 Ab3dEfGh1 😆 @',
      NOTE,
      '球鞋开箱 - 小王',
    ],
    [
      'taobao',
      '【淘宝】7天无理由退货 @ CZ3457 「复古球鞋」\n点击链接直接打开 或者 淘宝搜索直接打开',
      'https://e.tb.cn/h.Ab3dEf?tk=Xy12Zw',
      '复古球鞋',
    ],
    [
      'taobao',
      '【复古球鞋】@ 点击链接，再选择浏览器咑閞；或復·制这段描述€Ab3dEfGh12x€后到淘♂寳',
      'https://m.tb.cn/h.Ab3dEf',
      '复古球鞋',
    ],
    ['tmall', '@', 'https://detail.tmall.com/item.htm?id=612345678901&skuId=4'],
    ['jd', '【京东】@「复古球鞋」\n点击链接直接打开', 'https://3.cn/2a-Bc3d', '复古球鞋'],
    ['jd', '抢购链接：@更多好物', 'https://u.jd.com/Ab3dEf'],
    ['pinduoduo', '复古球鞋 @拼团价39.9元', 'https://p.pinduoduo.com/Ab3dEf'],
    ['pinduoduo', '@', 'https://mobile.yangkeduo.com/goods.html?goods_id=123456789'],
    ['wechatArticle', '请看@这篇文章', 'https://mp.weixin.qq.com/s/Ab3d-Ef_Gh'],
    ['wechatArticle', '@', 'https://mp.weixin.qq.com/s?__biz=MzA3==&mid=26&idx=1&sn=ab12#rd'],
    ['bilibili', '【【开箱】复古球鞋-哔哩哔哩】 @', 'https://b23.tv/Ab3dEf', '【开箱】复古球鞋'],
    ['bilibili', '【复古球鞋】@这个视频', 'https://www.bilibili.com/video/BV1Ab411c7De', '复古球鞋'],
    [
      'bilibili',
      '【Amazon.com 开箱 www.example.com】 @',
      'https://b23.tv/Ab3dEf',
      'Amazon.com 开箱 www.example.com',
    ],
  ].map(([site, around, url, name]) => ({ site, text: around.replace('@', url), url, name }));

  test.each(SHARES)('of $site gives $url', ({ site, text, url, name }) => {
    expect(readLink(text)).toEqual({ url, name });
    expect(findLinks(text).map((link) => link.url)).toEqual([url]);
    expect(siteOf(new URL(url).hostname).id).toBe(site);
    expect(holdsMoreThanLink(text)).toBe(text !== url);
  });

  test('stays one piece when many are pasted together', () => {
    const pieces = splitLinks(SHARES.map(({ text }) => text).join('\n'));
    expect(pieces.map((piece) => readLink(piece).url)).toEqual(SHARES.map(({ url }) => url));
  });

  test.each([
    ['€Ab3dEfGh12x€', 'appToken'],
    ['39￥ CZ3457 Ab3dEfGh12x￥ 复古球鞋', 'appToken'],
    ['復制这段话￥Ab3dEfGh12x￥打开淘宝', 'appToken'],
    ['长按复制此条消息，打开抖音搜索，查看TA的更多作品', 'appToken'],
    ['#小程序://拼多多/Ab3dEfGh', 'miniProgram'],
    ['#视频号：小王的球鞋', 'channels'],
    ['weixin://dl/business/?t=Ab3', 'appScheme'],
    ['snssdk1128://aweme/detail/73012', 'appScheme'],
  ])('%s opens only in an app', (text, problem) => {
    expect(readLink(text)).toEqual({ problem });
    expect(describeLinkProblem(problem, text).en).toContain('opens only in');
  });

  test.each(['https://channels.weixin.qq.com/web/pages/feed?eid=1', 'https://wxaurl.cn/Ab3d'])(
    '%s belongs to a site that is flagged as app-only',
    (text) => {
      expect(siteOf(new URL(readLink(text).url).hostname).appOnly).toBe(true);
    },
  );
});

test.each([
  [
    ' a.example/x y\r\n\nhttp://b.example\u3000https://c.example\n',
    ['a.example/x y', 'http://b.example', 'https://c.example'],
  ],
  [
    'https://a.example/1，https://a.example/2;https://a.example/3',
    [1, 2, 3].map((n) => `https://a.example/${n}`),
  ],
  ['https://a.example/1https://a.example/2', ['https://a.example/1', 'https://a.example/2']],
  ['https://a.example/\n€Ab3dEfGh12x€\nword', ['https://a.example/', '€Ab3dEfGh12x€', 'word']],
])('pasted %j is split into its links', (text, pieces) => {
  expect(splitLinks(text)).toEqual(pieces);
});
