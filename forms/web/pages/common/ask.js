// One request to the laptop. It never throws, and never waits for ever.

/** @import {Reply} from "./outbox.js" */

// In milliseconds. The laptop itself holds a request for news for five seconds.
const PATIENCE = 9000;

/**
 * @param {string} url
 * @param {object | null} posted
 * @param {AbortController} control
 * @returns {Promise<Reply>}
 */
export async function ask(url, posted = null, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), PATIENCE);
  // A step that is sent as the page is left should still arrive.
  const post = posted && {
    method: "POST",
    body: JSON.stringify(posted),
    headers: { "content-type": "application/json" },
    keepalive: document.hidden,
  };
  try {
    const response = await fetch(url, { ...post, signal: control.signal });
    return { status: response.status, body: (await response.json()) ?? {} };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
