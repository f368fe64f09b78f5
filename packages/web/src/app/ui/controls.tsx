import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** Something to do, or somewhere to go. */
export interface Command {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly href?: string;
  readonly run?: () => void;
  readonly disabled?: boolean;
}

/** A command as a button or a link, with its icon. */
export function CommandButton(props: Command & { readonly class?: string }): JSX.Element {
  const { icon: Icon, label, href, run, disabled, class: name = '' } = props;
  const content = [<Icon size={20} />, <span>{label}</span>];
  return href ? (
    <a class={`button ${name}`} href={href} onClick={run}>
      {content}
    </a>
  ) : (
    <button type="button" class={name} disabled={disabled} onClick={run}>
      {content}
    </button>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string | number;
  readonly options: readonly (readonly [value: string | number, label: string])[];
  readonly onChange: (value: string) => void;
  /** Keeps the label for screen readers alone. */
  readonly bare?: boolean;
}

/** A labelled drop-down list. */
export function Select({ label, value, options, onChange, bare }: SelectProps): JSX.Element {
  return (
    <label class={bare ? undefined : 'field'}>
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A labelled switch. */
export function Toggle({ label, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface FileButtonProps extends Pick<Command, 'icon' | 'label' | 'disabled'> {
  readonly onFiles: (files: File[]) => void;
}

/** Picks files of any kind, since phones grey out extensions that they do not know, such as GCG. */
export function FileButton({ onFiles, ...command }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const files = Array.from(input.current!.files ?? []);
    // So that the same file, once mended, can be chosen again.
    input.current!.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <CommandButton {...command} run={() => input.current!.click()} />
      <input ref={input} type="file" multiple hidden onChange={take} />
    </>
  );
}

/** Something that the user should know. A `problem` interrupts a screen reader. */
export function Notice(props: {
  readonly problem?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div
      class={props.problem ? 'notice problem' : 'notice'}
      role={props.problem ? 'alert' : 'status'}
    >
      {props.children}
    </div>
  );
}
