import { html, type TemplateResult } from 'lit';

/**
 * Every view binds its text as `.textContent`. A page translator replaces text nodes, and Lit would go on
 * updating the ones that it took out.
 */
export const paragraph = (text: string | undefined): TemplateResult => html`<p .textContent=${text}></p>`;

export const counter = (label: string, value: number | string | null): TemplateResult =>
  html`<div class="count"><span .textContent=${label}></span> <b translate="no" .textContent=${value ?? '–'}></b></div>`;
