/** Each way in which a page can go wrong, as a script whose message is its name. */
export const FAULTS = {
  thrown: 'throw new Error("thrown")',
  rejected: 'Promise.reject(new Error("rejected"))',
  logged: 'console.error("logged")',
  warned: 'console.warn("warned")',
};
