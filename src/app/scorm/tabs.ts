// What a launch keeps in the browser, and hears from the student's other tabs. The course system's record is the real
// one; this covers the gaps in it. Everything is keyed by the package and the student, who may share the browser.

/** A launch's account of the work. */
export interface Account {
  readonly progress: string;
  /** Whether the course system held some progress of this attempt. If it has none later, the attempt is a new one. */
  readonly wasStored: boolean;
}

type Message = { readonly launchedAt: number } | { readonly account: Account };

const keyFor = (student: string): string => `topcard:scorm:${location.pathname}:${student}`;

/** Moodle builds a reloaded page before the old page's last commit arrives, so the tab keeps its own copy. */
export function keepBackup(student: string, account: Account): void {
  try {
    if (student) sessionStorage.setItem(keyFor(student), JSON.stringify(account));
  } catch {
    // Storage is blocked or full. The course system still has all that was committed.
  }
}

export function readBackup(student: string): Account | undefined {
  try {
    const { progress, wasStored } = JSON.parse(sessionStorage.getItem(keyFor(student))!) as Account;
    return { progress: String(progress), wasStored };
  } catch {
    return undefined;
  }
}

interface Listener {
  /** A newer launch has begun. Returns this launch's account, for the newer one to take up. */
  onReplaced(): Account;
  /** An older launch has stopped, and this was its account. */
  onHandedOver(account: Account): void;
}

/** Tells the student's other launches that this one has begun, and listens for a newer one. */
export function takeOver(student: string, listener: Listener): void {
  const channel = new BroadcastChannel(keyFor(student));
  // The fraction settles which is newer when a browser reopens two tabs at once.
  const launchedAt = Date.now() + Math.random();
  channel.onmessage = ({ data }: MessageEvent<Message>): void => {
    if ('account' in data) {
      // Without a student's id, the other tab's work may be someone else's.
      if (student) listener.onHandedOver(data.account);
    } else if (data.launchedAt > launchedAt) {
      channel.postMessage({ account: listener.onReplaced() });
      channel.close();
    } else channel.postMessage({ launchedAt });
  };
  channel.postMessage({ launchedAt });
}
