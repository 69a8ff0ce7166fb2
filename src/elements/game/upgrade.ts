/** Defines a tag, unless another copy of the script already has or there is no DOM. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

/** Sends properties that were set before the upgrade, and so hide the class's own, through their setters. */
export function takeOverProperties(element: object, names: readonly string[]): string[] {
  const properties = element as Record<string, unknown>;
  const early = names.filter((name) => Object.hasOwn(element, name));
  for (const name of early) {
    const value = properties[name];
    delete properties[name];
    properties[name] = value;
  }
  return early;
}
