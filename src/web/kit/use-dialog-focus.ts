import type { ModalProps } from 'antd';
import { useEffect, useState, type KeyboardEvent } from 'react';

const FIELD = ':is(input, textarea):not(:disabled, [type=hidden], [type=file])';

const PLACES = {
  submit: '.ant-modal-footer [type=submit]',
  cancel: '.ant-modal-footer [type=button]',
  content: '[tabindex]',
};

/** A key that is still held from opening the dialog must not answer it too. */
function ignoreRepeatedEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

/** Props for a Modal that focuses its first field, or the given place if it has none. */
export function useDialogFocus(otherwise: keyof typeof PLACES) {
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    if (!panel || !isOpen) return;
    let placed: HTMLElement | null = null;
    const place = () => {
      const inUse = panel.querySelector(':is(input, textarea, button, a):focus');
      if (inUse && inUse !== placed) return observer.disconnect();
      placed = panel.querySelector<HTMLElement>(FIELD) ?? panel.querySelector<HTMLElement>(PLACES[otherwise]);
      placed?.focus();
    };
    // A field may appear only after a request, so this keeps trying until the user interacts.
    const observer = new MutationObserver(place);
    const listening = new AbortController();
    for (const event of ['keydown', 'pointerdown', 'input'])
      panel.addEventListener(event, () => observer.disconnect(), { signal: listening.signal });
    observer.observe(panel, { childList: true, subtree: true });
    place();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [panel, isOpen, otherwise]);

  return {
    panelRef: setPanel,
    afterOpenChange: setOpen,
    wrapProps: { onKeyDownCapture: ignoreRepeatedEnter },
  } satisfies ModalProps;
}
