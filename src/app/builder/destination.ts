// The second half of the builder's form: where the puzzle is going, and the steps that take it there.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isLocal } from '../embed/settings.js';
import { copyField } from '../shared/output.js';
import { field, sayProblem, type Scene } from './fields.js';
import type { Destination } from './state.js';

/** A text with its Copy button. Each change of the form clears what the button last said. */
function toCopy({ problem }: Scene, name: string, label: unknown, rows: number, text = ''): TemplateResult {
  const id = name.replace(' ', '-').toLowerCase();
  const copy = ({ target }: Event): void => {
    const status = (target as Element).nextElementSibling!;
    if (problem) status.textContent = `There is nothing to copy yet. ${sayProblem(problem)}`;
    else void copyField(document.querySelector(`textarea#${id}`)!, status);
  };
  return html`<label for=${id}>${label}</label>
    <textarea id=${id} rows=${rows} readonly spellcheck="false" .value=${text}
      placeholder="Correct the marked setting, and the text to copy will appear here."></textarea>
    <button type="button" class="primary" @click=${copy}>Copy the ${name}</button>
    <span role="status" .textContent=${live('')}></span>`;
}

function wordPressSteps(scene: Scene): TemplateResult {
  const { snippet, css } = scene;
  const whereCssGoes = html`For your colours, paste this into your theme’s <b>Additional CSS</b>.
    It applies to every puzzle on your site.`;
  return html`<li>
      <a href="topcard-wordpress.zip" download>Download the plugin</a>. In WordPress, go
      to <b>Plugins, Add New, Upload Plugin</b>, then install and activate it. This needs an administrator.
    </li>
    <li>
      ${toCopy(scene, 'shortcode', html`Paste this into a <b>Shortcode</b> block in your post.`, 2, snippet)}
      <p>Or add the <b>Topcard</b> block, and choose its settings in the editor.</p>
    </li>
    ${css ? html`<li>${toCopy(scene, 'CSS', whereCssGoes, css.split('\n').length, css)}</li>` : nothing}`;
}

const scriptSteps = (scene: Scene): TemplateResult =>
  html`<li>${toCopy(scene, 'script snippet', 'Copy this script snippet.', 4, scene.snippet)}</li>
    <li>
      Paste it into your page’s HTML, or into an “HTML” or “Code” block. If the published page shows only a link,
      your site does not allow scripts.
    </li>`;

/** An iframe cannot tell which page it is on, so here the link to share is a step and not an extra. */
const linkStep = (scene: Scene): TemplateResult =>
  html`<li>Enter your page’s address, if you want shares to lead there.${field(scene, 'share-url')}</li>`;

const frameSteps = (scene: Scene): TemplateResult =>
  html`${scene.state.daily === '1' ? linkStep(scene) : nothing}
    <li>${toCopy(scene, 'iframe snippet', 'Copy this iframe snippet.', 3, scene.snippet)}</li>
    <li>Paste it wherever your site takes HTML or an embed code.</li>`;

const tileStep = (scene: Scene): TemplateResult =>
  html`<li>First put the daily puzzle on a page of its own, with these same choices.${field(scene, 'href')}</li>`;

const ROUTES: Record<Destination, { label: string; steps: (scene: Scene) => TemplateResult }> = {
  wordpress: { label: 'WordPress', steps: wordPressSteps },
  script: { label: 'A site that allows scripts', steps: scriptSteps },
  iframe: { label: 'A site that blocks scripts', steps: frameSteps },
};

export function destinationView(scene: Scene): TemplateResult {
  const chosen = scene.state.for;
  return html`<div class="destination">
    <fieldset class="routes">
      <legend><h2>Where is it going?</h2></legend>
      ${Object.entries(ROUTES).map(
        ([name, { label }]) =>
          html`<label class="tick">
          <input type="radio" name="for" value=${name} .checked=${live(name === chosen)}
            @input=${() => scene.change('for', name)} />${label}
        </label>`,
      )}
    </fieldset>
    <ol class="snippet">${scene.state.daily === 'tile' ? tileStep(scene) : nothing}${ROUTES[chosen].steps(scene)}</ol>
    <p id="local" class="warning" ?hidden=${chosen === 'wordpress' || !isLocal(location.hostname)}>
      <b>This snippet works only on this computer</b>, because it loads from a copy of Topcard that runs here.
      Publish this copy first, or upload the files in <a href="topcard.zip" download>topcard.zip</a> to
      your own site.
    </p>
  </div>`;
}
