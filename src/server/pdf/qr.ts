import { create as createQr } from 'qrcode';
import { COLOR, type Sheet } from './sheet';

export function drawQr({ doc }: Sheet, url: string, x: number, y: number, size: number) {
  const { modules } = createQr(url);
  const unit = size / modules.size;
  modules.data.forEach((isDark, cell) => {
    if (isDark)
      doc.rect(x + (cell % modules.size) * unit, y + Math.floor(cell / modules.size) * unit, unit, unit);
  });
  doc.fill(COLOR.ink).link(x, y, size, size, url);
}
