/** Every node of a syntax tree, parents first. */
export function* nodesOf(node) {
  if (node?.type) yield node;
  if (node && typeof node === 'object') for (const child of Object.values(node)) yield* nodesOf(child);
}
