/** The oldest browsers that Topcard runs in. The build targets them, the lint holds them, and docs/embedding.md names them. */
export const BROWSERS = [
  { name: 'Chrome', version: '111', target: 'chrome', css: 'chrome', mdn: 'chrome' },
  { name: 'Edge', version: '111', target: 'edge', css: 'edge', mdn: 'edge' },
  { name: 'Firefox', version: '115', target: 'firefox', css: 'firefox', mdn: 'firefox' },
  { name: 'Safari', version: '16.4', target: 'safari', css: 'safari', mdn: 'safari' },
  { name: 'iOS', version: '16.4', target: 'ios', css: 'ios_saf', mdn: 'safari_ios' },
] as const;

/** A version as one number that can be compared, in the form that Lightning CSS takes. */
export function versionNumber(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

export const SCRIPT_TARGETS = BROWSERS.map(({ target, version }) => target + version);
export const CSS_TARGETS = Object.fromEntries(BROWSERS.map(({ css, version }) => [css, versionNumber(version)]));
