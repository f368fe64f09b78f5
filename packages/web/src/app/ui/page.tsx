import ArrowLeft from 'lucide-preact/arrow-left';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../text/en/common.js';

/** Names the tab. */
export function useTitle(title: string): void {
  useEffect(() => void (document.title = title ? `${title} · Tilerack` : 'Tilerack'), [title]);
}

/** The arrow that leads home. */
export function HomeLink(): JSX.Element {
  return (
    <a class="button icon" href="#/" aria-label={common.home} title={common.home}>
      <ArrowLeft />
    </a>
  );
}

interface PageProps {
  readonly title: string;
  /** Lets the content take the window's width, where by default it is one narrow column. */
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** An ordinary screen. Its heading takes the focus, so that a screen reader says where one is. */
export function Page({ title, wide, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // Any later, it would take the focus from a field that is being typed in.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class={wide ? 'page wide' : 'page'}>
      <header class="bar">
        <HomeLink />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}

/** A screen that is on its way. */
export function Waiting({ message = common.loading }: { readonly message?: string }): JSX.Element {
  return (
    <main class="interlude waiting">
      <div class="spinner" />
      <p role="status">{message}</p>
    </main>
  );
}

interface FailureProps {
  readonly message: string;
  readonly retry?: () => void;
  /** Other ways out. */
  readonly children?: ComponentChildren;
}

/** A screen that cannot be shown, and why. */
export function Failure({ message, retry, children }: FailureProps): JSX.Element {
  return (
    <main class="interlude">
      <h1 class="unseen">Tilerack</h1>
      <p role="alert">{message}</p>
      <div class="row">
        {retry && (
          <button class="primary" onClick={retry}>
            {common.retry}
          </button>
        )}
        {children}
        <a class="button" href="#/">
          {common.home}
        </a>
      </div>
    </main>
  );
}
