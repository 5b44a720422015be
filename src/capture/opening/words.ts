// What a control's words and class names say about it, in Chinese and English. Labels come without arrows and counts.

const any = (...parts: string[]) => parts.join('|');

const PRESS = '(?:点击|點擊|点此|点我|轻触|轻点)?';
const REMARKS = '评论|回复|评价|追评|留言|回答|跟帖|点评|問答|问答|評論|回覆|評價';
const REMARKS_EN = 'comments?|repl(?:y|ies)|reviews?|answers?|responses?';

const ACTS = any(
  '购买|購買|[立马]?即?[抢订团认申]购|下单|结算|拼单|开团|付款|支付|充值|加购|购物车|購物車|加入|领取|领券|[领抢]红包|送礼|马上抢|优惠券|兑换|抽奖|签到',
  '关注|關注|订阅|訂閱|收藏|点赞|按讚|^[赞顶踩]|喜欢|^有用|打赏|赞赏|投票|投币|助力|举报|檢舉|投诉|屏蔽|拉黑|不感兴趣|分享|转发',
  '退出|注销|登出|登[录錄入]|注册|开通|解锁|付费|续费|提交|发[送布表]|删除|取消|确[认定]|同意|接受|保存|预约|报名|申请|下载|安装|联系(?!方式|信息)|客服|咨询|私信|^回复$|写评|去评|提醒|通知我|^(支持|反对|赞同|不?满意)|(?<![a-z])app(?![a-z])',
  String.raw`\b(?:buy|purchase|order now|pre-?order|check ?out|pay|add to|cart|basket|bag|coupon|claim|redeem|bid|book|reserve|donate|tip)\b`,
  String.raw`\b(?:(?:un)?(?:follow|subscribe|like|lock|block)|favou?rite|wishlist|save|(?:up|down)?vote|helpful|report|flag|share|repost)\b`,
  String.raw`\b(?:(?:sign|log) ?(?:in|out|up|off)|register|join|upgrade|submit|send|post|delete|remove|cancel|confirm|accept|agree|apply|download|install|chat|write|rate|leave|request|mark|ask|create|notify|remind)\b|^reply$`,
);

export const WORDS = {
  /** It changes something at the site. */
  acts: ACTS,
  /** The same, in a class or an id. */
  actsClass:
    '(^|[^a-z])(thumbs?-?(up|down)|buy|cart|checkout|coupon|follow|subscribe|like|praise|vote|fav|favou?rite|collect|report|logout|signout|submit|sku)([^a-z]|$)',
  /** A heading or a question, which may name an action without being one: 购买须知, "How do I pay?". */
  heading: any(
    '[?？吗]$|如何|怎么|怎样|为什么|为何|何时|什么|^哪|是否|能否',
    '(须知|说明|记录|流程|指南|政策|方式|规则|条款|问题|信息|详情|列表|材料|条件|范围|时间|要求|步骤|方法|标准)$|^.{2,4}[与及和].{2,4}$',
    String.raw`\b(policy|guide|info|information|terms|history|options|methods)$`,
  ),
  /** It brings the rest of what is already here. */
  unfolds: `^${PRESS}(?:${any(
    `(?:展开|展開|加载|加載|载入|載入|显示|顯示)(?:.{0,12}(?:更多|更早|历史|全部|所有|全文|剩余|详情|内容|简介|参数|描述|${REMARKS}))?`,
    '(?:查看|阅读|閱讀)?(?:余下|剩余|完整)(?:的)?(?:全文|内容|文章|部分)|(?:继续阅读|繼續閱讀|阅读剩余).{0,10}|全文',
    `(?:查看|共|还有|另有)?(?:更多|全部|所有|其他|其余|剩余|较早的?|之前的?)? ?[\\d,.万]* ?[条个則则]?(?:热门|精彩)?(?:${REMARKS})(?:[,，]? ?点击查看)?`,
    '(?:load|show) (?:\\d+ )?(?:more|all|older|earlier|previous|full|the rest)(?: [a-z\\d ]{0,24})?|expand(?: [a-z ]{0,20})?',
    `(?:(?:view|see|read|show) )?(?:all |more |previous |older )?(?:[\\d,.k]+ )?(?:more |other )?(?:${REMARKS_EN})`,
  )})$`,
  /** The same on a button, but on a link it leads to another page. */
  mayUnfold: `^${PRESS}(?:${any(
    '(?:查看|阅读|閱讀|看|了解)?(?:更多|全部|全文|详情|詳情|完整|详细).{0,6}',
    '(?:(?:read|see|view|show) )(?:more|all|full|details|on)(?: [a-z\\d ]{0,24})?|more(?: (?:details|info|information))?|(?:continue|keep) reading',
  )})$`,
  /** A button that says this only shows something. */
  invites: any(
    `(?:^|[，, ])${PRESS}(?:查看|展[开開]|[显顯]示|加[载載])|(?:还有|其余|剩[下余]|余下|更[多早]) ?\\d+ ?[条则]|^(?:详[情细]|明细|全文)$`,
    String.raw`^(?:view|show|see|read|reveal|expand|load)\b|\b(?:transcript|this thread|(?:other|more|hidden) replies)\b`,
  ),
  /** One that says this may, too. */
  mayInvite: String.raw`查看|展[开開]|更[多早]|还有|其余|剩[下余]|余下|完整|详[情细]|看看|往下|继续[看读]|\b(?:more|older|earlier|full|details)\b`,
  /** A row of these chooses what to buy. */
  variants: String.raw`颜色|尺[码寸]|款式|版本|套餐|型号|容量|口味|数量|规格[:：]|分期|支付|配送|\b(?:colou?r|size|style|quantity|model|plan|payment)\b`,
  /** On a control that acts, these say that content is withheld until it does. */
  withholds: `(全文|更多|全部|完整|剩余|余下)|\\b(read|view|see|continue)\\b`,
  /** Alone these are a heading, or open a box to write in. */
  bareRemarks: `^(?:${REMARKS}|${REMARKS_EN})$`,
  folds: '^(收起|折叠|收合|隐藏|(?:show |see |view |read )?(?:less|fewer)|collapse|hide)',
  /** What tabs and sections are about. */
  topic: any(
    `${REMARKS}|详情|詳情|介绍|简介|描述|参数|规格|規格|属性|包装|售后|保障|资质|资格|执照|证照|证书|授权|工商|配送|物流|须知|说明|目录|成分|尺码表|公告|视频|文章|动态|作品|相册|问大家|常见问题|成交记录`,
    `\\b(?:${REMARKS_EN}|description|details|overview|spec(?:ification)?s?|features|shipping|delivery|returns|warranty|licen[cs]es?|certificat\\w+|ingredients|videos|posts|photos|guide|chart|faqs?|q ?& ?a|about|information)\\b`,
  ),
  /** The site's own furniture, which holds no content of this page. */
  furniture: any(
    '菜单|选单|导航|搜索|语言|筛选|排序|设置|分类|城市|地区|主题|字号|更多操作|更多选项|我的|账[户号]|消息|通知',
    String.raw`\b(?:menu|nav|navigation|search|language|currency|filters?|sort|settings|preferences|categories|theme|account|notifications|cookies?|(?:more )?(?:actions|options))$`,
  ),
  seller: String.raw`旗舰店|专[营卖]店|店铺|商家|卖家|资质|执照|\b(?:seller|sold by|shop info|store info)\b`,
  nextPage: '^(?:下一?页|下一?頁|后一?页|next page|next|older comments)$',
  nextSlide: '下一[张張幅屏]|next (?:slide|image|photo|picture)',
  /** Content that is promised for later. */
  later: any(
    '\\d+ ?(?:秒钟?|s) ?[之以]?[后後].{0,10}(?:显示|顯示|展示|可见|查看|阅读|加载|出现|呈现|正文|内容|公布|揭晓)',
    '(?:正文|内容|全文).{0,8}\\d+ ?(?:秒钟?|s) ?[之以]?[后後]',
    '(?:content|article|story|page|text|results?|price) .{0,30}(?:appear|show|load|display|available|unlock|ready|reveal).{0,12} (?:in|after) \\d+ ?s(?:ec(?:ond)?s?)?\\b',
    '(?:continue to|read) .{0,20} in \\d+ ?s(?:ec(?:ond)?s?)?\\b',
  ),
};

export type Words = typeof WORDS;

const ACTING_TOKENS = new Set(
  `add addcart addtocart apply bid bind block book buy cancel cart checkout claim collect confirm coupon create del delete
  digg dislike donate downvote fav favor favorite favourite follow join like login logoff logout order pay praise publish
  purchase redeem register remove report reserve save send signin signout signup submit subscribe thumb thumbup unfollow
  unlike unlock unsubscribe update upvote vote wishlist zan dianzan guanzhu`.split(/\s+/),
);
const READING_TOKENS = new Set(
  'count counts detail details fetch get history info list lists load more page query records search stats status'.split(
    ' ',
  ),
);
/** Sites that serve everything from one path name the operation in one of these. */
const OPERATION_KEYS =
  /^(a|ac|act|action|api|cmd|do|func|function_?id|method|mode?|op|operation(_?name)?|type)$/i;

const tokensOf = (text: string) =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);

/** The later word decides: `cart/add` and `list/delete` act, `like/count` does not. So does a leading `get`. */
function namesAction(name: string): boolean {
  const tokens = tokensOf(name);
  const last = tokens.findLastIndex((token) => ACTING_TOKENS.has(token));
  if (last < 0 || /^(get|query|fetch)$/.test(tokens[last - 1] ?? '')) return false;
  return !tokens.slice(last).some((token) => READING_TOKENS.has(token));
}

/** Whether a link from one page to its next may act. What both addresses have, such as `/book/`, names no action. */
export function linkMayAct(from: URL, to: URL): boolean {
  const known = from.pathname.split('/').slice(0, -1);
  const rest = to.pathname.split('/').filter((segment) => !known.includes(segment));
  const path = to.pathname === from.pathname ? '' : rest.join('/');
  return mayAct({ method: 'GET', url: `${to.origin}/${path}${to.search}` }, false);
}

export interface OutgoingRequest {
  method: string;
  url: string;
  postData?: string;
}

/** Whether a request that a control set off may change something at the site. With a sign-in, any but a GET may. */
export function mayAct({ method, url, postData = '' }: OutgoingRequest, isSignedIn: boolean): boolean {
  const onlyReads = ['GET', 'HEAD', 'OPTIONS'].includes(method);
  if (!onlyReads && (isSignedIn || method !== 'POST')) return true;
  if (/(^|"query"\s*:\s*"(\\n|\s)*)mutation\b/.test(postData)) return true;
  const { pathname, searchParams } = new URL(url);
  const inJson = [...postData.matchAll(/"(\w+)"\s*:\s*"([^"]*)"/g)].map(([, key = '', value = '']) => [
    key,
    value,
  ]);
  const names = [
    ...searchParams,
    ...new URLSearchParams(inJson.length > 0 ? '' : postData),
    ...inJson,
  ].flatMap(([key = '', value = '']) =>
    OPERATION_KEYS.test(key) ? value : value === '' && key.length < 40 ? key : [],
  );
  return [pathname, ...names].some(namesAction);
}
