// Types alone: teaches React, Vue and Svelte the tags. TypeScript ignores the augmentation of a module
// that a project does not have, and the JSDoc form of `@ts-ignore`, which reaches the published types,
// covers the names that are then missing.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace */
import type { Given } from '../../engine/table.js';
import type { Round } from '../../engine/types.js';
import type { TopcardEventMap } from './events.js';

/** Each element adds its tag, with the `props` that it takes and the `events` that it fires or lets through. */
export interface Tags {}

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<Rest>}` : Name;

/** Each setting by the name of its attribute and, since Vue's checker turns the one into the other, of its property. */
export type SettingProps<Table> = Given<Table> & Given<{ [Name in keyof Table as CamelCase<Name>]: Table[Name] }>;

export interface GameTag<R extends Round, Table> {
  props: SettingProps<Table>;
  events: TopcardEventMap<R>;
}

type Events<Tag extends keyof Tags> = Tags[Tag]['events'];
type Listener<Event> = (event: Event) => void;

/** React and Svelte take a listener as `ontopcard-end`. */
type Props<Tag extends keyof Tags> = Tags[Tag]['props'] & {
  [Type in keyof Events<Tag> & string as `on${Type}`]?: Listener<Events<Tag>[Type]>;
};

/** Vue checks `@topcard-end` against `onTopcardEnd`. */
type VueProps<Tag extends keyof Tags> = Tags[Tag]['props'] & {
  [
    Type in keyof Events<Tag> as Type extends `topcard-${infer Name}` ? `onTopcard${Capitalize<Name>}` : never
  ]?: Listener<Events<Tag>[Type]>;
};

/** @ts-ignore */
type ReactAttributes<Element> = import('react').DetailedHTMLProps<import('react').HTMLAttributes<Element>, Element>;
/** @ts-ignore */
type VueAttributes = import('vue').HTMLAttributes & import('vue').ReservedProps;
/** @ts-ignore */
type SvelteAttributes<Element extends EventTarget> = import('svelte/elements').HTMLAttributes<Element>;

type ReactTags = { [Tag in keyof Tags]: ReactAttributes<HTMLElementTagNameMap[Tag]> & Props<Tag> };
type VueTags = {
  [Tag in keyof Tags]: new () => HTMLElementTagNameMap[Tag] & { $props: VueAttributes & VueProps<Tag> };
};
type SvelteTags = { [Tag in keyof Tags]: SvelteAttributes<HTMLElementTagNameMap[Tag]> & Props<Tag> };

/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends ReactTags {}
  }
}

/** @ts-ignore */
declare module 'vue' {
  interface GlobalComponents extends VueTags {}
}

/** @ts-ignore */
declare module 'svelte/elements' {
  interface SvelteHTMLElements extends SvelteTags {}
}
