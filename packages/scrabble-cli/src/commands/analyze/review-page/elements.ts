// The page is built from nodes and never from markup, so names and notes stay text.

type Attributes = Readonly<Record<string, string | number>>;
export type Child = Node | string | false | undefined;

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

function dress<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return fill(element, ...children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return dress(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(
  attributes: Attributes,
  act: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', act);
  return element;
}

/** A name in a right-to-left script must not reorder the figures beside it. */
export function nameOf({ name }: { name: string }): HTMLElement {
  return html('bdi', {}, name);
}
