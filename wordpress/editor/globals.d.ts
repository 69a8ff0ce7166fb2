// The globals that WordPress gives the editor script. Only what the block uses is declared, because the packages'
// own types would bring the whole editor, and React, into this project's dependencies.

declare namespace WordPress {
  type Node = object | string | false | undefined;
  type Component<Props> = (props: Props) => Node;

  interface ChoiceProps {
    label: string;
    help?: string;
    options: { label: string; value: string }[];
    onChange(value: string): void;
  }

  interface EditProps<Attributes> {
    attributes: Attributes;
    isSelected: boolean;
    setAttributes(changed: Partial<Attributes>): void;
  }
}

declare const wp: {
  blockEditor: { InspectorControls: WordPress.Component<object>; useBlockProps(): object };
  blocks: {
    registerBlockType<Attributes>(
      name: string,
      settings: { icon: WordPress.Node; edit: WordPress.Component<WordPress.EditProps<Attributes>>; save(): null },
    ): void;
  };
  components: {
    PanelBody: WordPress.Component<{ title: string }>;
    RadioControl: WordPress.Component<WordPress.ChoiceProps & { selected: string }>;
    SelectControl: WordPress.Component<WordPress.ChoiceProps & { value: string }>;
    TextControl: WordPress.Component<Omit<WordPress.ChoiceProps, 'options'> & { value: string }>;
  };
  element: {
    Fragment: WordPress.Component<object>;
    createElement<Props>(
      type: string | WordPress.Component<Props>,
      props: NoInfer<Props> | null,
      ...children: WordPress.Node[]
    ): WordPress.Node;
  };
  i18n: { __(text: string, domain: 'topcard'): string };
  serverSideRender: WordPress.Component<{ block: string; attributes: object }>;
};
