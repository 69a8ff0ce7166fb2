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

type Kind = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = Record<Kind, readonly Item[]> & { readonly tagName: string };

const BLOCK = /(<!-- reference: ([\w-]+)\..*-->\n)[^]*?(<!-- end of reference -->)/g;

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

function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }: Declaration): string {
  const described = (items: readonly Item[], nameOf = ({ name }: Item) => code(name)): string[][] =>
    items.map((item) => [nameOf(item), item.description]);
  const renamed = attributes.filter(({ name, fieldName }) => name !== fieldName);
  const asProperties = renamed
    .map(({ name, fieldName }) => ` The property for ${code(name)} is ${code(fieldName!)}.`)
    .join('');
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    table(
      'Attributes',
      ['Attribute', 'Description'],
      described(attributes),
      `Each attribute is also a property.${asProperties}`,
    ),
    table(
      'Properties',
      ['Property', 'Description'],
      properties.map(({ name, description, readonly }) => [
        code(name),
        readonly ? `${description} It is read-only.` : description,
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
    table(
      'Slots',
      ['Slot', 'Description'],
      described(slots, ({ name }) => (name ? code(name) : 'The default slot')),
    ),
    table('Parts', ['Part', 'Description'], described(cssParts)),
    table('CSS properties', ['Property', 'Description'], described(cssProperties)),
  ].join('');
}

/** A page's Markdown, with its reference tables brought up to date. */
export function withReference(markdown: string, manifest: string): string {
  const { modules } = JSON.parse(manifest) as { modules: { declarations: Declaration[] }[] };
  const declarations = modules.flatMap((module) => module.declarations);
  return markdown.replace(BLOCK, (_, start: string, tag: string, end: string) => {
    const declaration = declarations.find(({ tagName }) => tagName === tag);
    if (!declaration) throw new Error(`The manifest has no <${tag}>.`);
    return `${start}\n${tablesOf(declaration)}${end}`;
  });
}
