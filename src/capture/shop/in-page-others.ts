/** Whether an area offers other products, by its name or its heading. Runs inside a frame, so it must be self-contained. */
export function isRecommendation(area: Element): boolean {
  const NAME = /recommend|related|similar|guess|also-?(like|bought|viewed)|upsell|cross-?sell|mini-?cart/i;
  const HEADING =
    /^.{0,6}(推荐|猜你喜欢|看了又看|相似|相关商品|热销|热卖|排行|搭配)|^(recommended|related|similar|you (may|might)|customers (also|who)|frequently bought|sponsored|best ?sellers)/i;
  if (area.querySelector('h1')) return false;
  const heading = area.firstElementChild?.textContent.trim() ?? '';
  const names = `${area.id} ${area.getAttribute('class') ?? ''}`;
  return NAME.test(names) || (heading.length < 40 && HEADING.test(heading));
}
