// The runner looks only for a JavaScript file; `tsx` lets this one hand over to TypeScript.
import 'tsx';

export default (await import('./scripts/test-runner.ts')).default;
