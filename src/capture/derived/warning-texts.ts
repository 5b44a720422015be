import type { Text } from '#rules/text';

export const DERIVED_WARNING_TEXTS = {
  linkedNotReached: {
    zh: '{page}有链接，但未能取得。{reason}',
    en: '{page} is linked, but was not reached. {reason}',
  },
  linkedPartial: {
    zh: '{page}只保存了一部分。{reason}',
    en: '{page} was preserved only in part. {reason}',
  },
  noVideo: {
    zh: '没有保存到视频。页面上可能没有视频，或需要登录、点击或在应用内才能播放。',
    en: 'No video was preserved. The page may have none, or may play it only after a sign-in, after a click or in an app.',
  },
  mediaFailed: {
    zh: '视频或音频 {url} 未能保存：{reason}',
    en: 'The video or audio at {url} was not preserved: {reason}',
  },
  mediaProtected: {
    zh: '视频或音频 {url} 受数字版权保护（{scheme}），未予保存。',
    en: 'The video or audio at {url} is copy-protected ({scheme}), and was not preserved.',
  },
  mediaLive: {
    zh: '{url} 是直播或尚未结束的流，至多保存了取证时可取得的片段。',
    en: '{url} is live or has no end. At most the part on offer during the capture was preserved.',
  },
  mediaCut: {
    zh: '视频或音频 {url} 不完整：{reason}',
    en: 'The video or audio at {url} is incomplete: {reason}',
  },
  mediaSegmentsMissing: {
    zh: '视频或音频 {url} 的 {total} 个片段中缺少 {count} 个。第一个缺失的原因：{reason}',
    en: 'The video or audio at {url} lacks {count} of its {total} segments. The first: {reason}',
  },
  mediaUnplayable: {
    zh: '{url} 的内容已按原样保存，但无法制成可播放的文件（{reason}）。',
    en: 'What came from {url} is kept as it was, but could not be made into a playable file ({reason}).',
  },
} satisfies Record<string, Text>;
