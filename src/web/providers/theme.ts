import { theme, type ThemeConfig } from 'antd';

const COLORS = {
  light: {
    colorPrimary: '#1b4490',
    colorPrimaryBg: '#ebf1fb',
    colorPrimaryBgHover: '#dce6f7',
    colorLink: '#1b4490',
    colorInfo: '#1b4490',
    colorInfoBg: '#f0f4fb',
    colorInfoBorder: '#ccd9ef',
    colorBgLayout: '#f4f6f9',
    colorTextDescription: '#5b6472',
    colorTextPlaceholder: '#6f7785',
    // antd's own are too pale to read as text.
    colorError: '#cf1322',
    colorErrorBg: '#fff2f0',
    colorErrorBorder: '#ffccc7',
    // A tag's text colour. Both token names set the same CSS variable.
    ...{ gold7: '#874d00', 'gold-7': '#874d00' },
    ...{ green7: '#237804', 'green-7': '#237804' },
    ...{ volcano7: '#ad2102', 'volcano-7': '#ad2102' },
  },
  dark: {
    colorPrimary: '#4a7fdc',
    colorLink: '#8db4f7',
    colorInfo: '#4a7fdc',
    colorBgLayout: '#0d1117',
    colorTextDescription: '#a3abb8',
    colorTextPlaceholder: '#8b93a1',
  },
};

/** A list's last columns appear at a laptop's width, where antd would wait for 1,600 px. */
const WIDEST = { screenXLMax: 1399, screenXXL: 1400, screenXXLMin: 1400 };

const motion = !matchMedia('(prefers-reduced-motion: reduce)').matches;

export const themeFor = (mode: 'light' | 'dark'): ThemeConfig => ({
  cssVar: true,
  hashed: false,
  algorithm: mode === 'dark' ? theme.darkAlgorithm : theme.defaultAlgorithm,
  token: {
    ...COLORS[mode],
    fontFamily: 'var(--fonts)',
    borderRadius: 6,
    controlHeight: 34,
    motion,
    ...WIDEST,
  },
  components: {
    Menu: { itemSelectedColor: COLORS[mode].colorLink },
    Tabs: { itemSelectedColor: COLORS[mode].colorLink },
  },
});
