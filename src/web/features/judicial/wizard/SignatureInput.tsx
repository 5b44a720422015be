import { Button } from 'antd';
import { useEffect, useEffectEvent, useRef } from 'react';
import SignaturePad from 'signature_pad';
import type { Control } from '../../../kit';
import { useText } from '../../../locales/locale';
import { WIZARD_TEXTS } from './texts';

/** Its value is a PNG as a data URL. */
export function SignatureInput({ id, onChange }: Control<string | undefined>) {
  const t = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(undefined);
  const report = useEffectEvent((drawing: string | undefined) => onChange?.(drawing));

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    Object.assign(element, { width: element.offsetWidth * 2, height: element.offsetHeight * 2 });
    element.getContext('2d')?.scale(2, 2);
    const made = (pad.current = new SignaturePad(element, { minWidth: 1.2, maxWidth: 3 }));
    made.addEventListener('endStroke', () => report(made.toDataURL()));
    report(undefined);
    return () => made.off();
  }, []);

  function clear() {
    pad.current?.clear();
    onChange?.(undefined);
  }

  return (
    <div className="stack tight">
      <canvas
        id={id}
        ref={canvas}
        className="signature-pad"
        role="img"
        aria-label={t(WIZARD_TEXTS.padLabel)}
      />
      <div>
        <Button size="small" onClick={clear}>
          {t(WIZARD_TEXTS.again)}
        </Button>
      </div>
    </div>
  );
}
