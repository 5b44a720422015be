// Notices and walls, and content that resembles them, by what the classifier must call each.
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const inSite = (
  main,
) => `<div class="top-header">${many(30, (n) => `<a href="/${n}">频道 ${n}</a>`)}<span>你好，请登录</span></div>
  <div class="wrap has-sidebar" style="min-height:600px"><div>${main}</div>
  <h3>猜你喜欢</h3>${many(12, (n) => `<div><p>新款纯棉短袖，宽松百搭，限时直降 ${n} 元！</p><b>¥59</b></div>`)}</div>
  <div id="footer">${many(4, () => '<p>正品保障，七天无理由退换，全场满九十九元包邮，售后无忧。</p>')}</div>`;
export const PROSE = many(
  3,
  () => '<p>记者昨日获悉，跨江大桥改造工程已进入最后阶段，通行能力将提高三成。</p>',
);
const FORM = '<form><input placeholder="账号"><input type="password"><button>登录</button></form>';

export const NOTICE_PAGES = {
  gone: {
    'a centred notice in other words': '<center><h2>来晚一步，它已经不在了</h2></center>',
    'a take-down in a player':
      '<center><h2>You can’t watch this one any more</h2><p>It was withdrawn after a copyright complaint.</p></center><h3>Up next</h3><p>A walk along the old canal, and what we found there.</p>',
    'a suspension beside a side column':
      '<div style="display:flex"><center style="width:900px"><h1>Account suspended</h1></center><div><h3>Who to follow</h3><p>City Weather Service</p><p>The Daily Chess Puzzle</p></div></div>',
    'a notice below the date of the post': '<p>小满 6月3日 21:14</p><p>抱歉，此微博已被作者删除。</p>',
    'a heading and a line that both say so':
      '<h2>This clip isn’t here any more</h2><p>Its owner has withdrawn it.</p>',
    'a bare notice': '<p>该内容已被发布者删除</p>',
    "a notice in the site's frame": inSite(
      '<h2>很抱歉，您查看的宝贝不存在，可能已下架或者被转移。</h2><p>您可以返回首页，或者看看其他商品。</p>',
    ),
    'a notice of a breach':
      '<h2>此内容因违规无法查看</h2><p>接相关投诉，此内容违反《公众账号信息服务管理规定》，查看详细内容</p>',
    'a delisted item that is still shown': inSite(
      `<h1>示例耳机</h1><p>¥199</p><strong>此商品已下架</strong>${PROSE}`,
    ),
    'a video': inSite('<div>啊叻？视频不见了？</div>'),
    'an English notice':
      '<nav><a href="/">Home</a></nav><main><h1>Sorry, this page isn’t available.</h1><p>The link you followed may be broken.</p></main>',
    'an ended listing': `<h1>Lamp</h1><div>This listing has ended.</div>${PROSE}`,
  },
  signIn: {
    'a form with no password':
      '<form style="margin:auto;width:400px"><input type="email"><button>Send me a sign-in link</button></form>',
    'a profile for members': '<h1>This profile is visible to members</h1>',
    'a form': inSite(`<div style="margin:auto;width:400px">${FORM}</div>`),
    'a form beside a banner': `<div style="float:right">${FORM}</div><p>淘你喜欢</p>`,
    'a QR code': '<img width="180" height="180"><p>为保障账号安全，请用手机扫一扫后继续</p>',
    'an article that is cut off': `${PROSE}<a href="/in">登录后查看全文</a>`,
  },
  challenge: {
    'a rate notice in other words':
      '<center><h2>Hold on</h2><p>We saw many visits from your network. Reload in a minute.</p></center>',
    'a slider': '<p>亲，请按住滑块，拖动到最右边</p>',
    'a rate notice': inSite('<p>当前网络环境存在异常，休息一会儿再来吧</p>'),
    'an interstitial':
      '<h1>shop.test</h1><p>Verify you are human by completing the action below.</p><p>shop.test needs to review the security of your connection before proceeding.</p>',
  },
  paywall: {
    'a teaser': `<article>${PROSE}</article><p>剩余 80% 内容，<a href="/pay">开通会员后阅读全文</a></p>`,
    'a box that is named as one': `${PROSE}<div class="c-paywall"><h3>Good reporting has a price</h3><p>From £2 a week</p></div>`,
    'a price for the rest': `${PROSE}<button>¥3 解锁</button>`,
    'a subscription': `${PROSE}<h3>Subscribe to continue reading</h3>`,
  },
  appOnly: {
    'a centred notice in other words':
      '<div>示例社区</div><center><p>前往示例 App，即可浏览全部图片</p></center>',
    'a pointer to WeChat': '<p>请在微信客户端打开链接</p>',
    'a teaser': `${PROSE}<button>打开App阅读全文</button>`,
  },
  error: {
    'a centred notice in other words':
      '<center><h1>That was not meant to happen, and we regret it.</h1><p>Our servers are having a hard day. Wait a moment or two, then reload.</p></center>',
    'an apology in other words': '<h2>哎呀，这里空空如也</h2><a href="/">返回首页</a>',
    'a denial in other words': '<center><h2>当前地区暂不提供此项服务</h2></center>',
    'a button to reload': '<h2>That did not go to plan</h2><button>Reload</button>',
    'a busy server': inSite('<p>服务器开小差了，请稍后再试</p>'),
    'a gateway': '<h1>502 Bad Gateway</h1><hr>nginx',
  },
  content: {
    'a dated question that quotes a notice':
      '<h1>商品不存在</h1><p>提问于 2026-07-09</p><p>链接打开以后只剩这一句，有人遇到过没有？</p><p>去年也是这样，过了三天就恢复了。</p>',
    'a list of topics with a number before 元': `${PROSE}<p>3 元旦晚会 阅读 2.1亿</p>`,
    'a poster that is named for a notice':
      '<h1>404 Page Not Found</h1><p>£24.00</p><button>Add to basket</button>',
    'a dated apology for a deleted video': '<p>小满 6月3日 21:14</p><p>原视频已删除，在此向原作者道歉。</p>',
    'a post that says others were deleted': '<p>曝光某某公司，差评帖子全被删除，大家千万别买！</p>',
    'a product that restores deleted files':
      '<h1>电脑文件删除恢复软件</h1><p>¥29</p><button>立即购买</button><button>加入购物车</button>',
    'a centred poem': '<center><h1>静夜思</h1><p>床前明月光，疑是地上霜。</p></center>',
    'an article about deletions': inSite(
      `<h1>该内容已被发布者删除</h1><p>点开链接只见这一行字，证据就此灭失，权利人应当尽早保全。</p>${PROSE}`,
    ),
    'a short post about one': '<h1>求助</h1><p>我的帖子被删除了</p>',
    'a repost of a deleted post':
      '<p>这家店卖的是假货，大家小心！</p><p>转发一下，留个记录，免得以后找不到。</p><blockquote>抱歉，此微博已被作者删除</blockquote>',
    'a deleted comment': `<h1>新品发布</h1><p>该评论已被删除</p>`,
    'a list with delisted goods':
      many(3, (n) => `<div><a href="/${n}">商品 ${n}</a><p>商品已下架</p></div>`) + PROSE,
    'an article about challenges': `<h1>人机验证的历史</h1>${many(8, () => '<p>滑动验证最早出现在十年前，后来被各大网站采用，成为人机验证的主流。</p>')}`,
    'an article about paywalls': `<p>${'许多网站会在文末提示“开通会员后阅读全文”，读者对此褒贬不一。'.repeat(3)}</p>`,
    'a post beside a login box': `<aside style="float:right">${FORM}</aside><h1>论坛帖子</h1><p>本帖所涉图片均为原创</p>`,
    'an article above a login box': PROSE + FORM,
    'comments that need a sign-in': `${PROSE}<p>登录后查看全部评论</p>`,
    'a product with few words': inSite('<h1>示例耳机</h1><p>¥199</p><button>立即购买</button>'),
  },
};
