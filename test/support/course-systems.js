// Stand-ins for the ways in which real course systems differ from the SCORM standard, and packages to launch in them.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { plainPage } from './pages.js';

export const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', xml: 'text/xml' };

/** Downloads a package from the Teach page, and returns its files by name. */
export async function downloadPackage(t, { visit }, lesson) {
  const page = await visit(t, `teach.html#${new URLSearchParams(lesson)}`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download SCORM package' }).click(),
  ]);
  const files = Object.entries(unzipSync(readFileSync(await download.path()))).map(([name, bytes]) => [
    name,
    strFromU8(bytes),
  ]);
  await page.close();
  return Object.fromEntries(files);
}

/** Serves a package's files and no others from a folder of its own, and returns the address of its page. */
export function serveFiles({ server }, folder, files) {
  for (const [name, text] of Object.entries(files))
    server.add(text, { 'content-type': TYPES[name.split('.').at(-1)] }, `/${folder}/${name}`);
  return `${server.origin}/${folder}/index.html`;
}

export async function servePackage(t, site, folder, lesson) {
  const files = await downloadPackage(t, site, lesson);
  return { files, url: serveFiles(site, folder, files) };
}

/** Moodle's path has a number for the activity, and one that rises at each upload. Others may share a package's files. */
export const folderIn = ({ system, course = 'X' }, revision) =>
  system === 'moodle' ? `pluginfile.php/${course.charCodeAt(0)}/mod_scorm/content/${revision}` : `content/${revision}`;

/**
 * Runs in the player's page. `localStorage` stands for the system's server, so tabs and reloads share it.
 * `window.failures` is how many of the next commits fail, `window.drops` is how many get no answer at all, and
 * `window.calls` logs every call, and `window.commits` the values of each commit that arrives.
 * Every `course` has records of its own, on one origin and with one student id.
 */
function startSystem({ system, student = 's1', course, isPreview, isLate, forcesCompleted, manner, failures, drops }) {
  Object.assign(window, { failures, drops });
  const owner = course ? `${student} in ${course}` : student;
  const [STATUS, MARK] = ['cmi.core.lesson_status', 'cmi.core.score.raw'];
  const read = (key) => JSON.parse(localStorage.getItem(`${key} ${owner}`) ?? '{}');
  const add = (key, values) => localStorage.setItem(`${key} ${owner}`, JSON.stringify({ ...read(key), ...values }));

  // Each page answers from its own copy of what the server held when the page was built.
  const copy = { [STATUS]: 'not attempted', ...read('record'), 'cmi.core.student_id': student };
  copy['cmi.core.lesson_mode'] = isPreview ? 'browse' : copy[STATUS] === 'completed' ? 'review' : 'normal';
  copy['cmi.core.credit'] = copy['cmi.core.lesson_mode'] === 'normal' ? 'credit' : 'no-credit';
  const sent = { ...copy };
  /** What has been set since the last commit that arrived. Systems other than Moodle write all of that. */
  let unsent = {};
  // The last commit of the page before a reload arrives only now.
  add('record', read('late'));
  localStorage.removeItem(`late ${owner}`);
  let isUnloading = false;
  addEventListener('beforeunload', () => (isUnloading = true));

  function commit() {
    const changed = Object.entries(copy).filter(([name, value]) => sent[name] !== value);
    const values = system === 'moodle' ? Object.fromEntries(changed) : unsent;
    // Moodle counts a value as sent before it makes the request, and answers "true" when that gets no answer.
    Object.assign(sent, values);
    if (!navigator.onLine) return system === 'moodle';
    if (window.drops > 0) return (window.drops--, system === 'moodle');
    // From a hidden page it sends a beacon, whose failure it never hears of.
    if (window.failures > 0) return (window.failures--, system === 'moodle' && frames[0].document.hidden);
    unsent = {};
    if (forcesCompleted && MARK in values) values[STATUS] = 'completed';
    add(isUnloading ? 'late' : 'record', values);
    window.commits.push(values);
    const { [STATUS]: status, [MARK]: mark } = read('record');
    if (system === 'edx' ? status === 'completed' : system !== 'brightspace') add('gradebook', { mark });
    return true;
  }

  let error = 0;
  const answer = (isDone) => {
    error = isDone ? 0 : 101;
    return manner === 'booleans' ? isDone : manner === 'silent' ? undefined : String(isDone);
  };
  const isLeftOut = (name) => manner === 'bare' && /min|max|exit|session_time|lesson_mode|student_id/.test(name);
  const methods = {
    LMSInitialize: () => answer(manner !== 'already started'),
    LMSCommit: () => answer(commit()),
    LMSFinish() {
      if (system === 'moodle' && copy[STATUS] === 'not attempted') copy[STATUS] = 'completed';
      const isDone = commit();
      if (system === 'brightspace') add('gradebook', { mark: copy[MARK] });
      return answer(isDone);
    },
    LMSGetValue(name) {
      error = isLeftOut(name) ? 401 : manner === 'unset is an error' && !copy[name] ? 403 : 0;
      if (error || (system === 'edx' && [STATUS, MARK].includes(name))) return '';
      return copy[name] ?? (manner === 'silent' ? null : '');
    },
    LMSSetValue(name, value) {
      if (!isLeftOut(name)) copy[name] = unsent[name] = name === MARK ? Number(value) : value;
      return answer(!isLeftOut(name));
    },
    LMSGetLastError: () => String(error),
    LMSGetErrorString: () => 'General exception',
  };
  window.calls = [];
  window.commits = [];
  const logged =
    (name) =>
    (...values) => (window.calls.push([name, ...values]), methods[name](...values));
  window.defineApi = () => (window.API = Object.fromEntries(Object.keys(methods).map((name) => [name, logged(name)])));
  window.held = () => {
    const record = read('record');
    return { status: record[STATUS], mark: read('gradebook').mark, progress: record['cmi.suspend_data'] };
  };
  if (!isLate) window.defineApi();
}

/** A player's page with the package in a frame that is as tall as Moodle's, and as far down. */
export const playerPage = (url, options) =>
  plainPage(
    `<h1>Course</h1>
    <iframe title="Lesson" style="position: absolute; top: 260px; left: 0; width: 100%; height: 680px; border: 0" src="${url}"></iframe>`,
    `<script>(${startSystem})(${JSON.stringify(options)})</script>`,
  );
