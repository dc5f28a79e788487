import { create, ts } from '@custom-elements-manifest/analyzer';

declare module '@custom-elements-manifest/analyzer' {
  // The package exports these two without types.
  export const ts: InitializeParams['ts'];
  export function create(options: { modules: unknown[] }): { modules: { declarations: Declaration[] }[] };
}

interface Entry {
  name: string;
  description?: string;
  type?: { text: string };
}

interface Declaration extends Entry {
  tagName?: string;
  members: Entry[];
  attributes: Entry[];
  events: Entry[];
}

type Source = ReturnType<typeof ts.createSourceFile>;

/** The members of the public interfaces, which hold each description once for both the typings and the manifest. */
function membersOf(types: Source, ...interfaces: string[]): Entry[] {
  return types.statements
    .filter(ts.isInterfaceDeclaration)
    .filter(({ name }) => interfaces.includes(name.text))
    .flatMap(({ members }) => [...members])
    .map((member) => ({
      name: member.name?.getText().replaceAll("'", '') ?? '',
      description: ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member)[0]?.comment),
      ...(ts.isPropertySignature(member) && { type: { text: `${member.type?.getText().replace(/\s+/g, ' ')}` } }),
    }));
}

/** The public ones among the entries that the analyzer found, described. */
function described(found: Entry[], known: Entry[]): Entry[] {
  return known.flatMap((entry) => found.filter(({ name }) => name === entry.name).map((own) => ({ ...own, ...entry })));
}

/** The custom-elements manifest, of the elements as `dist/widget.mjs` and its typings offer them. */
export async function manifestOf(read: (file: string) => Promise<string>): Promise<object> {
  const parse = async (file: string): Promise<Source> =>
    ts.createSourceFile(file, await read(file), ts.ScriptTarget.Latest, true);
  const types = await parse('types.ts');
  const modules = await Promise.all(['base-element.tsx', 'configurator-element.tsx', 'cart-element.tsx'].map(parse));
  const events = membersOf(types, 'LamelDetails').map((event) => ({
    ...event,
    type: { text: `CustomEvent<${event.type?.text}>` },
  }));
  const declarations = create({ modules })
    .modules.flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => {
      const name = `Lamel${element.name}`;
      const known = membersOf(types, 'LamelElement', name);
      return {
        ...element,
        name,
        members: described(element.members, known).sort((a, b) => Number(!a.type) - Number(!b.type)),
        attributes: described(element.attributes, known).map((entry) => ({ ...entry, fieldName: entry.name })),
        events: described(element.events, events),
      };
    });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/widget.mjs', declarations, exports }],
  };
}
