// A lint rule against the built-ins and DOM members that a claimed browser lacks. It goes by types, so it tells
// `element.ariaLive` from a field of our own. Code that asks first, as `thing.method?.()` and
// `if (thing.method) …` do, has allowed for the lack.
import type { Identifier } from '@mdn/browser-compat-data';
import type { Rule, SourceCode } from 'eslint';
import type { Node } from 'estree';
import type ts from 'typescript';
import { entryIn, lacking, mdn } from './support.ts';

interface Services {
  readonly program: ts.Program;
  getTypeAtLocation(node: object): ts.Type;
}

const interfaceNamed = (name: string) => entryIn(mdn.api, name) ?? entryIn(mdn.javascript.builtins, name);

/** MDN's names for a type and all that it extends: `ReadonlyArray` is `Array` there, and `IteratorObject` `Iterator`. */
function namesOf(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => namesOf(part, checker));
  const apparent = checker.getApparentType(type);
  if (checker.isTupleType(apparent)) return ['Array'];
  if (!apparent.symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(apparent.symbol).getBaseTypes() ?? [];
  const name = apparent.symbol.name.replace(/^Readonly|(?<=Iterator)Object$/, '');
  return [name, ...bases.flatMap((base) => namesOf(base, checker))];
}

/** Whether a member is called only if it is there, or stands in or under a condition that asks if it is. */
function isGuarded(member: Rule.Node, source: SourceCode): boolean {
  if (member.parent?.type === 'CallExpression' && member.parent.optional) return true;
  const asks = (test: Node): boolean =>
    test.type === 'LogicalExpression'
      ? asks(test.left) || asks(test.right)
      : source.getText(test) === source.getText(member);
  return source.getAncestors(member).some((node) => {
    if (node.type === 'LogicalExpression') return node.operator === '&&' && asks(node.left);
    return (node.type === 'IfStatement' || node.type === 'ConditionalExpression') && asks(node.test);
  });
}

export const compat: Rule.RuleModule = {
  meta: { type: 'problem', messages: { missing: '`{{name}}` is missing from {{browsers}}.' } },
  create(context) {
    const services = context.sourceCode.parserServices as Services;
    const { program } = services;
    const checker = program.getTypeChecker();
    const isOurs = (symbol?: ts.Symbol) =>
      symbol?.declarations?.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));

    function check(node: Rule.Node, name: string, entries: (Identifier | undefined)[]) {
      const browsers = lacking(entries.find(Boolean) ?? {}).join(', ');
      if (browsers) context.report({ node, messageId: 'missing', data: { name, browsers } });
    }

    function checkMember(node: Rule.Node, owner: Rule.Node, name: string) {
      const type = checker.getNonNullableType(services.getTypeAtLocation(owner));
      if (isOurs(checker.getPropertyOfType(checker.getApparentType(type), name))) return;
      const global = owner.type === 'Identifier' ? interfaceNamed(owner.name) : undefined;
      const members = namesOf(type, checker).map((owner) => entryIn(interfaceNamed(owner), name));
      check(node, name, [entryIn(global, `${name}_static`), entryIn(global, name), ...members]);
    }

    function checkKeys(object: Rule.Node, owner: Rule.Node) {
      if (object.type !== 'ObjectExpression' && object.type !== 'ObjectPattern') return;
      for (const entry of object.properties)
        if (entry.type === 'Property' && !entry.computed && entry.key.type === 'Identifier')
          checkMember(entry.key as Rule.Node, owner, entry.key.name);
    }

    return {
      MemberExpression(node) {
        if (node.computed || node.property.type !== 'Identifier' || isGuarded(node, context.sourceCode)) return;
        checkMember(node, node.object as Rule.Node, node.property.name);
      },
      ObjectPattern: (node) => checkKeys(node, node),
      CallExpression({ callee, arguments: [target, ...sources] }) {
        if (context.sourceCode.getText(callee) !== 'Object.assign') return;
        for (const source of sources) checkKeys(source as Rule.Node, target as Rule.Node);
      },
      'Program:exit'() {
        const { variables, through } = context.sourceCode.scopeManager.globalScope!;
        for (const reference of [...through, ...variables.flatMap(({ references }) => references)]) {
          const node = reference.identifier as Rule.Node & { name: string };
          const isType = 'isValueReference' in reference && !reference.isValueReference;
          if (!isType) check(node, node.name, [interfaceNamed(node.name), entryIn(mdn.api.Window, node.name)]);
        }
      },
    };
  },
};
