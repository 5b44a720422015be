// What sites say when they show something in place of their content.

const anyOf = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join('|'), 'i');

export const CHALLENGE = anyOf(
  /just a moment|checking (your browser|if the site)|verify(ing)? (that )?you('re| are) (a )?human|are you a (robot|human)|not a robot|robot check/,
  /(enter|type) the characters|press (and|&) hold|slide to (verify|complete)|complete the (captcha|security check|challenge)/,
  /(unusual|suspicious|automated) (traffic|activity|requests)|too many requests|rate.?limit|(browsing|going) too (fast|quickly)|slow down/,
  /拼图.{0,8}(缺口|位置)|按住.{0,8}向右[滑拖]|确认.{0,4}(本人|真人|不是机器)|人机验证|安全验证|安全检[测查]|滑动验证|(拖动|按住|滑动).{0,6}(滑块|拼图)|请(依次|按顺序)点击|完成(下方|以下)?验证|验证码拦截|请输入.{0,6}(图中|图片).{0,4}(验证码|字符)/,
  /(访问|环境|网络|流量|行为|请求).{0,4}(异常|受限|风险)|(访问|操作|请求|刷新).{0,4}(频繁|太快|过快|过多|太多)|频率过高|休息一[会下]|被挤爆/,
);

export const SIGN_IN = anyOf(
  /(sign|log) ?in (to|is required)|please (sign|log) ?in|must be (signed|logged) in|scan (the|this) (qr )?code.{0,30}(sign|log|continue)/,
  /请先?登[录陆]|欢迎登录|需要登录|尚未登录|(扫码|短信|验证码|密码|快捷)登录|登录(之?后|以|才|即可).{0,6}(查看|继续|可见|阅读|访问|浏览|观看)/,
  /(visible|available|open) (only )?to (our )?(members|registered|(logged|signed).in)|仅.{0,4}(注册|登录)(用户|会员)可[见看]/,
  /(扫一扫|扫码|扫描.{0,6}二维码).{0,8}(登录|继续|接着|解锁|查看|访问|验证身份)/,
);
export const SIGN_IN_TITLE =
  /(^|[-|–_] ?)((用户|会员|账号)?登录|(sign|log)[ -]?in( or sign up)?)( ?[-|–_]|$)/i;

/** A mere offer to open the app, which most mobile pages make, is not among these. */
export const APP_ONLY = anyOf(
  /请(在|使用|用|前往|下载|打开).{0,8}(微信|app|客户端|小程序).{0,6}(打开|查看|观看|访问)|仅(支持|限|可?在).{0,8}(微信|app|客户端)/,
  /(only available|available only) (in|on) (the|our) .{0,20}app|(open|view) (this .{0,12})?in (the|our) .{0,20}app to/,
  /(open|download|get) (the|our) .{0,20}app to (continue|view|see|read|watch)/,
);
export const APP_OFFER = /(打开|下载).{0,6}app|app.{0,2}打开|open (it )?in (the )?app/i;

const THING =
  '页面|网页|頁面|内容|內容|文章|视频|作品|商品|宝贝|產品|产品|帖子|主题|笔记|微博|动态|回答|问题|稿件|资源|文件|链接|分享|店铺|账号|用户|直播间';
const THING_EN =
  'page|content|article|story|video|post|tweet|item|product|listing|file|link|account|shop|store';

export const GONE = anyOf(
  new RegExp(
    `(${THING}).{0,14}(不存在|[删刪移]除|下[架柜线]|撤下|无法(查看|浏览)|不见了|走丢|丢失|失效|过期|找不到|未找到|已?被?(关闭|注销|封禁|屏蔽|取消)|不可见)`,
  ),
  new RegExp(`(找不到|没有?找到|未找到|无法找到).{0,10}(${THING})|^(error )?404\\b|^not found$`),
  new RegExp(
    `(${THING_EN})\\b.{0,40}(not (be )?found|(does not|doesn['’]t|no longer) exists?|(no longer|not|n['’]t) available|unavailable|(been|was) (removed|deleted|taken down|suspended|discontinued|ended)|has (ended|expired))`,
  ),
  new RegExp(`^(${THING_EN}|profile|user|channel) (suspended|removed|deleted|banned|closed|terminated)\\.?$`),
  new RegExp(`(can['’]?t|cannot|couldn['’]t|could not) find .{0,12}(${THING_EN})`),
);
/** A shop goes on showing an item that it no longer sells, with just these words in place of the button. */
export const DELISTED =
  /^(很?抱歉[，,]? ?)?(该|此|本|当前)?(商品|宝贝)已经?(下[架柜]|停售)了?([，,。！!].{0,16})?$|^this (item|listing|product) (is no longer available|has ended|(has been|was) (removed|ended|discontinued))\b.{0,40}$/i;

export const ERROR = anyOf(
  /(服务器?|系统|网站|站点|网络|页面).{0,6}(错误|出错|繁忙|开小差|维护|升级中|故障|不可用|崩溃|超时)|^(页面|数据|内容)?加载失败|^出错[了啦]|^(访问被拒绝|禁止访问)|数据库连接|无法连接.{0,4}(数据库|服务器)/,
  /internal server error|bad gateway|gateway time-?out|service (temporarily )?unavailable|temporarily unavailable|something went wrong/,
  /an? (unexpected )?error (has )?occurred|application error|(under|for|scheduled) maintenance|error establishing|^access denied|^403 forbidden|failed to load/,
);

/** Too loose for any text but a notice's. */
export const HINTS = [
  [
    'challenge',
    /验证(?!码)|频繁|太快|过快|短时间|限流|排队|机器人|\b(captcha|robots?|bots?|human|verif\w+|short time|too (many|fast|quickly)|your (network|IP)|automated)\b/i,
  ],
  ['paywall', /付费|会员专|订阅后|\b(subscribers?|subscription|members only|premium)\b/i],
  [
    'appOnly',
    /(前往|打开|下载|使用|在|去|到).{0,10}(app|客户端|小程序)|\b(in|get|open|download) (the|our) .{0,20}app\b/i,
  ],
  ['signIn', /登录|扫码|扫一扫|\b((sign(ed)?|log(ged)?)[ -]?[io]n|(for .{0,12}|only )members)\b/i],
  [
    'error',
    /出错|错误|故障|重试|刷新|稍后|超时|维护|\b(error|servers?|reload|refresh|try again|timed out|trouble|maintenance)\b/i,
  ],
  [
    'gone',
    /删除|删掉|移除|下[架线]|撤[下回销]|不存在|不在了|不见了|消失|走[丢失]|找不到|失效|过期|封禁|注销|屏蔽|已关闭|违[规反法]|侵权|停止(访问|服务)|\b(violat\w+|infring\w+|banned|deactivated|removed|deleted|withdrawn|(taken|took .{1,24}) down|copyright (claim|complaint|notice)|dmca|no longer|any ?more|not found|gone|expired|suspended|terminated|closed|unpublished|doesn['’]t exist)\b/i,
  ],
] as const;

/** A notice in other words still apologises, or shows the way back. */
export const EXCUSE =
  /抱歉|对不起|^(重试|刷新|重新加载|reload|retry|try again)|哎[呀哟]|糟糕|啊哦|[返回]回?到?(首页|主页|上一?页)|\b(sorry|oops|whoops|uh.oh|go back|(back|return|go) (to (the )?)?home(page)?)\b/i;
/** What a box that sells the rest of the page says. */
export const OFFER =
  /订阅|会员|付费|解锁|购买|[¥￥$£€] ?\d|\d ?(元|书?币)|\b(subscri|member|unlock|premium|trial)/i;
/** A centred line or two that deny something are a notice, even if its kind is unclear. */
export const DENIAL =
  /无法|不能|不可|暂[不时停无]|未能|不再|已被|[没无]权|\b(cannot|can['’]t|couldn['’]t|isn['’]t|unable|unavailable|restricted|blocked|denied|private)\b/i;
export const BUY = /^((立即)?购买|加入购物[车袋]|马上抢|buy\b|add to (cart|bag|basket))/i;
/** A site's own notice speaks of "this" page, or apologises. */
export const ABOUT_THIS = /^(很?抱歉|对不起|[该此本]|这[件个篇条款]|当前|[您你]|内容|this|that|sorry|the)/i;
export const DATE =
  /\d ?(分钟|小时|天)前|\d+ (minutes?|hours?|days?) ago|\d月\d\d?日 ?\d\d?:|\b20\d\d[-/.年]\d\d?[-/.月]\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* (\d\d?, )?20\d\d/i;

/** These say that the rest is withheld, however much is shown before them. */
export const WITHHELD = {
  paywall: anyOf(
    /(会员|vip|付费|订阅|购买|支付|充值).{0,10}(阅读|查看|观看|解锁|畅读|看)(全文|全部内容|完整|剩余|余下|本[文章篇])|(付费|订阅|购买|会员|vip).{0,6}继续(阅读|观看)/,
    /(本[文章篇]|此[文章]|以下|剩余).{0,6}(付费|vip|会员专[享属]|订阅用户)(内容|章节|文章)?|vip ?章节|(订阅|付费|购买|开通)后.{0,3}(继续|阅读|查看|观看)|试[读看]已?结束|解锁(全文|本章|剩余)/,
    /(subscribe|upgrade|pay|become a (paid )?(member|subscriber)).{0,30} to (continue|keep|read|unlock|finish)|(for|to) (paid |paying )?(subscribers|members) only/,
    /(continue|keep) reading.{0,24}([$£€] ?\d|subscri|member)|([¥￥] ?[\d.]+|[\d.]+ ?(元|书?币)) ?(即?可)?(解锁|(阅读|看)全文|继续阅读)/,
    /(rest|remainder) of (this|the) (story|article|post).{0,30}(subscri|member|support|paid|premium)|^get (unlimited|full) (digital )?access$/,
    /(subscriber|member)s?-only (story|article|content|post)|this (post|story|article) is for (paid|paying) |(reached|used) .{0,24}free (articles?|stories)/,
  ),
  signIn:
    /登录(后|即可).{0,4}(查看|阅读)(全文|全部(?!评|回)|完整)|登录后继续阅读|(sign|log) ?in to (continue reading|read the (full|rest))/i,
  appOnly: /(打开|下载).{0,6}app.{0,4}(查看|阅读|观看)(全文|完整)/i,
};

export const CHALLENGE_URL = /[/._-](captcha|punish|challenge)([/._-]|$)/i;
export const SIGN_IN_URL = /[/._-](log-?in|sign[-_]?in|passport|sso|authwall)([/._-]|$)/i;

/** Someone writes about such a thing, or asks about it. */
export const NARRATIVE =
  /我(?!们)|今天|昨[天日]|为什么|为何|怎么|怎样|如何|吗[?？]?$|教程|攻略|记者|\b(I|my|why|how)\b/i;
/** What a notice or a sign-in form says around its point. */
export const ADVICE =
  /可能|[您你]可以|请|返回|建议|抱歉|如有|客服|协议|隐私|密码|登录|注册|验证|稍后|违反|投诉|\b(please|try|may have|might|go back|home ?page|sorry|terms|privacy|password|security|contact|account)\b/i;
export const SMALL_PRINT =
  /©|版权所有|ICP[备证]|公网安备|许可证|all rights reserved|copyright ?(\(c\)|\d{4})|cookies/i;
export const RECOMMENDATIONS =
  /^(猜你喜欢|看了又看|.{0,4}推荐.{0,4}|热[门卖销].{0,4}|相[关似].{0,4}|大家都在.{1,2}|为你.{1,4}|最新.{0,4}|精[选彩].{0,4}|.{0,4}还[在会]?(看|喜欢).{0,2}|(you (may|might) (also )?like|recommended|related|similar|popular|trending|more from|up next|from the|latest|most read).{0,20})[:：]?$/i;

export const PLACEHOLDER =
  /^\s*((页面|数据|正在|努力|拼命){0,2}(加载|载入)中?|请稍[候后等]|loading|please wait)([\s.…,，!！]|请稍[候后等]|please wait)*$/im;
