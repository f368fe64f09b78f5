import type { Shape } from './picture.js';

/** Sets attributes, and removes those that are `undefined`. One that is unchanged is not touched. */
export function setAttributes(
  element: Element,
  attributes: Readonly<Record<string, string | number | boolean | undefined>>,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
}

/** Adds an HTML element to a parent. */
export function addElement<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  attributes: Readonly<Record<string, string | number>> = {},
): HTMLElementTagNameMap[Tag] {
  const element = parent.ownerDocument.createElement(tag);
  setAttributes(element, attributes);
  return parent.appendChild(element);
}

/** Adds a shape to a parent. */
export function addShape(parent: Element, [tag, attributes, content = []]: Shape): SVGElement {
  const element = parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  if (typeof content === 'string') element.textContent = content;
  else for (const shape of content) addShape(element, shape);
  return parent.appendChild(element);
}

const drawn = new WeakMap<Element, string>();

/** Makes these shapes an element's content, unless they are already. */
export function draw(parent: Element, shapes: readonly Shape[]): void {
  const signature = JSON.stringify(shapes);
  if (drawn.get(parent) === signature) return;
  drawn.set(parent, signature);
  parent.replaceChildren();
  for (const shape of shapes) addShape(parent, shape);
}

let ids = 0;

/** An id that no other board on the page has. */
export const newId = (): string => `tr-${++ids}`;
