import type { ESTree } from 'vite';

/** Every node of a syntax tree, parents first. */
export function* nodesOf(node: unknown): Generator<ESTree.Node> {
  if (!node || typeof node !== 'object') return;
  if ('type' in node) yield node as ESTree.Node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}
