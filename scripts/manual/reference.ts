// Writes each tag's reference tables from the manifest, between two comments in that tag's page.

interface Item {
  readonly name: string;
  readonly description: string;
  readonly kind?: string;
  readonly fieldName?: string;
  readonly attribute?: string;
  readonly readonly?: boolean;
  readonly type?: { readonly text: string };
  readonly parameters?: readonly { readonly name: string }[];
}

/** The lists that the manifest has for each tag. */
export const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'] as const;
type Declaration = Record<(typeof KINDS)[number], readonly Item[]> & { readonly tagName: string };

/** The first comment names a tag and, after `beyond`, may name another whose page already has what the two share. */
const BLOCK = /(<!-- reference: ([\w-]+)(?: beyond ([\w-]+))?\..*-->\n)[^]*?(<!-- end of reference -->)/g;

/** Whether a game has a part only inside a wrapper. Its JSDoc says so in its first words. */
export const needsWrapper = ({ description }: Item): boolean => description.startsWith('Inside a ');

const code = (text: string): string => `\`${text}\``;
const row = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;

function table(title: string, head: readonly string[], rows: readonly (readonly string[])[], note = ''): string {
  if (!rows.length) return '';
  return [
    `### ${title}`,
    ...(note ? ['', note] : []),
    '',
    row(head),
    `|${'---|'.repeat(head.length)}`,
    ...rows.map(row),
    '',
    '',
  ].join('\n');
}

/** The names in an event's `detail`, from a type such as `CustomEvent<{round: Round, move: Move}>`. */
const detailOf = ({ type }: Item): string => /<(.*)>$/.exec(type!.text)![1]!.replace(/: (\{.*?\}|[^,}]+)/g, '');

function wrappedPart({ name, description }: Item): string[] {
  const [, wrapper, rest] = /^Inside a (.*?), (.*)/.exec(description)!;
  return [
    code(name),
    wrapper!.replace('daily or a lesson', 'either'),
    rest!.replace(/^./, (first) => first.toUpperCase()),
  ];
}

function tablesOf({ attributes, members, events, slots, cssParts, cssStates, cssProperties }: Declaration): string {
  const described = (items: readonly Item[], nameOf = ({ name }: Item) => code(name)): string[][] =>
    items.map((item) => [nameOf(item), item.description]);
  const inCamelCase = attributes.some(({ name, fieldName }) => name !== fieldName) ? ', in camel case' : '';
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    table(
      'Attributes',
      ['Attribute', 'Description'],
      described(attributes),
      `Each attribute is also a property${inCamelCase}.`,
    ),
    table(
      'Properties',
      ['Property', 'Description'],
      properties.map(({ name, description, readonly }) => [
        readonly ? `${code(name)} (read-only)` : code(name),
        description,
      ]),
    ),
    table(
      'Methods',
      ['Method', 'Description'],
      described(methods, ({ name, parameters = [] }) =>
        code(`${name}(${parameters.map((one) => one.name).join(', ')})`),
      ),
    ),
    table(
      'Events',
      ['Event', '`detail`', 'Description'],
      events.map((event) => [code(event.name), code(detailOf(event)), event.description]),
    ),
    // A page has already said what goes inside its tag.
    table('Slots', ['Slot', 'Description'], described(slots.filter(({ name }) => name))),
    table('Parts', ['Part', 'Description'], described(cssParts.filter((part) => !needsWrapper(part)))),
    table(
      'Parts inside a daily or a lesson',
      ['Part', 'Inside', 'Description'],
      cssParts.filter(needsWrapper).map(wrappedPart),
    ),
    table('States', ['State', 'Description'], described(cssStates)),
    table('CSS properties', ['Property', 'Description'], described(cssProperties)),
  ].join('');
}

function without(declaration: Declaration, other: Declaration): Declaration {
  const own = KINDS.map((kind) => [
    kind,
    declaration[kind].filter(
      (item) => !other[kind].some((one) => one.name === item.name && one.description === item.description),
    ),
  ]);
  return { ...declaration, ...Object.fromEntries(own) };
}

/** A page's Markdown, with its reference tables brought up to date. */
export function withReference(markdown: string, manifest: string): string {
  const { modules } = JSON.parse(manifest) as { modules: { declarations: Declaration[] }[] };
  const declarations = modules.flatMap((module) => module.declarations);
  function declarationOf(tag: string): Declaration {
    const declaration = declarations.find(({ tagName }) => tagName === tag);
    if (!declaration) throw new Error(`The manifest has no <${tag}>.`);
    return declaration;
  }
  return markdown.replace(BLOCK, (_, start: string, tag: string, other: string | undefined, end: string) => {
    const declaration = other ? without(declarationOf(tag), declarationOf(other)) : declarationOf(tag);
    return `${start}\n${tablesOf(declaration)}${end}`;
  });
}
