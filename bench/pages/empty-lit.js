import { html, LitElement } from 'lit';

customElements.define(
  'empty-lit',
  class extends LitElement {
    render() {
      return html`<p>Ready</p>`;
    }
  },
);
