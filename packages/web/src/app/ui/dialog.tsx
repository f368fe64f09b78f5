import X from 'lucide-preact/x';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../text/en/common.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /**
   * Opening restyles all that is behind it, which this leaves to a task of its own. Not for
   * a dialog that is typed into, whose first keys would be lost.
   */
  readonly opensLater?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape, Back and a tap outside close it. */
export function Dialog({ title, onClose, opensLater, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    const opener = document.activeElement as HTMLElement | null;
    const timer = opensLater ? setTimeout(() => element.showModal()) : undefined;
    if (!opensLater) element.showModal();
    return () => {
      clearTimeout(timer);
      element.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      onClick={({ target }) => pressedOutside.current && target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" class="icon" aria-label={common.close} onClick={onClose}>
          <X />
        </button>
      </header>
      <div class="stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly note: string;
  /** The button that says yes. */
  readonly verb: string;
  readonly onYes: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  /** Choices that go with the answer. */
  readonly children?: ComponentChildren;
}

/** Asks before something that is hard to take back. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const { question, note, verb, onYes, onClose, children } = props;
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question} onClose={onClose} opensLater>
      {children}
      <p>{note}</p>
      <div class="row even">
        <button type="button" onClick={onClose}>
          {common.cancel}
        </button>
        <button type="button" class="primary" onClick={agree}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
