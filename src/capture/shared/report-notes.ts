// What a capture's report and that of a holder's browser both say.

export const REPORT_FORMAT = 'yinzheng-capture-report/1';

export const NOT_OPENED_NOTE = {
  zh: '本次取证没有展开页面，需要点击或悬停才显示的内容不在其中。',
  en: 'This capture opened nothing. Content that shows only after a click or a hover is not in it.',
};
export const COPY_CUT_NOTE = {
  zh: '页面副本已达到大小上限，其中缺少 {leftOut} 个图片或其他文件。截图和网页存档不受影响。',
  en: "The page's copy reached its limit of size, and lacks {leftOut} of the pictures and other files. The screenshots and the archive have them.",
};
export const FONT_NOTE = {
  zh: '页面用替换字体绘制了部分数字，文字文件中的字符与屏幕上显示的不同。这些数字请以截图为准。',
  en: 'The page draws some digits through a substitute font, so the text file has other characters than the screen showed. Read those numbers from the screenshots.',
};
