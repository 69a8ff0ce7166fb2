// A lesson as a SCORM 1.2 package, which holds all that it needs.
import { strToU8, zipSync } from 'fflate';
import { element, escape } from '../shared/markup.js';
import { type Plan, titleOf } from '../lesson/plan.js';
import { languageOf } from '../lesson/tag.js';

const PAGE = 'index.html';
const STYLES = 'lesson.css';
/** It holds the elements and every language too. */
const SCRIPT = 'scorm.js';

/** The page holds only the plan, because the deals may depend on who the student is. */
function pageOf(plan: Plan): string {
  const { lang, dir } = languageOf(plan);
  return `<!doctype html>
<html lang="${lang}" dir="${dir}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(titleOf(plan))}</title>
<link rel="stylesheet" href="${STYLES}">
<script src="${SCRIPT}" defer></script>
${element('main', { class: 'lesson package', 'data-plan': JSON.stringify(plan) })}
</html>
`;
}

/** The identifiers never change, so a course system takes a corrected package for the same activity. */
function manifestOf(plan: Plan, files: readonly string[]): string {
  const title = `<title>${escape(titleOf(plan))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="topcard-lesson" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="lesson" identifierref="page">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

async function fetchFile(path: string): Promise<[string, Uint8Array]> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return [path, new Uint8Array(await response.arrayBuffer())];
}

/** Rejects when one of the site's own files cannot be loaded. */
export async function packageOf(plan: Plan): Promise<Blob> {
  const files = [STYLES, SCRIPT];
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifestOf(plan, [PAGE, ...files])),
    [PAGE]: strToU8(pageOf(plan)),
    ...Object.fromEntries(await Promise.all(files.map(fetchFile))),
  });
  return new Blob([zip], { type: 'application/zip' });
}
