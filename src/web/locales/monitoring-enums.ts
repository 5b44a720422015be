export const MONITORING_ENUM_LABELS = {
  MonitorType: {
    website: { zh: '网页', en: 'Website' },
    article: { zh: '文章', en: 'Article' },
    picture: { zh: '图片', en: 'Picture' },
  },
  MonitorStatus: {
    monitoring: { zh: '监测中', en: 'Monitoring' },
    ended: { zh: '已结束', en: 'Ended' },
  },
  CheckInterval: {
    hourly: { zh: '每小时', en: 'Every hour' },
    sixHourly: { zh: '每 6 小时', en: 'Every 6 hours' },
    daily: { zh: '每天', en: 'Every day' },
    weekly: { zh: '每周', en: 'Every week' },
  },
  FindingKind: {
    change: { zh: '内容变化', en: 'Changed' },
    takeDown: { zh: '已撤下', en: 'Taken down' },
    comeback: { zh: '已恢复', en: 'Back again' },
    copy: { zh: '疑似副本', en: 'Likely copy' },
  },
  RunResult: {
    running: { zh: '运行中', en: 'Running' },
    nothingNew: { zh: '无新发现', en: 'Nothing new' },
    found: { zh: '有发现', en: 'Found something' },
    failed: { zh: '检查失败', en: 'Check failed' },
  },
};
