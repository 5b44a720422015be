/** What stands in brackets, a number's thousands and a company's ending stay with their label. */
const LABEL =
  /(?:[(（【《][^\n()（）【】《》]{0,50}[)）】》]|\b\d{1,3}(?:,\d{3})+\b|, ?(?:inc|ltd|llc|l\.l\.c|co|corp)\b|[^\n,，;；|｜])+/gi;

/** 诉 between two parties, and not as in 投诉 or 待起诉. */
const CASE_TITLE = /[^、投起上申应應撤胜勝败敗反被已待未][诉訴][^、讼訟前中后後状狀]|[与與]|纠纷|\d、\d/;

/** One case's title or number also has 、, between its parties or its serial numbers. */
function splitList(label: string): string[] {
  const parts = label.split(/、(?![^(（【《]{0,50}[)）】》])/);
  const isOneCase = CASE_TITLE.test(label) && !parts.every((part) => /(案|号|纠纷)\s*$/.test(part));
  return isOneCase ? [label] : parts;
}

export function splitLabels(text: string): string[] {
  const labels = (text.match(LABEL) ?? []).flatMap(splitList).map((label) => label.trim());
  return [...new Set(labels.filter(Boolean))];
}
