// The Reset button under each example, which forgets what the example has saved and loads it again.
import { keyOfExample } from './storage.js';

for (const example of document.querySelectorAll('.example')) {
  const frame = example.querySelector('iframe')!;
  example.querySelector('.reset')!.addEventListener('click', () => {
    frame.contentWindow!.location.replace(frame.src);
    sessionStorage.removeItem(keyOfExample(frame.src));
  });
}
