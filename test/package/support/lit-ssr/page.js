import { html } from 'lit';
import '../../../../dist/lib/entries/topcard.js';

const messages = { common: { restart: 'Again' } };

export const page = (onEnd) => html`
  <topcard-settings .messages=${messages} @topcard-end=${onEnd}>
    <card-ladder seed="monday"></card-ladder>
    <stack-pops .deal=${'3 1 2'}></stack-pops>
  </topcard-settings>
`;
