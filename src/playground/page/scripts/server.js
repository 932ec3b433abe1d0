// Talking to the stand-in.

import { localeOf } from "./locale.js";

const RETRY_MS = 1000;

/**
 * Follows what a member sees, and reconnects when it must, until the function that it returns is called.
 * @param {string} member
 * @param {(news: News) => void} onNews
 * @param {() => void} onLost
 */
export function follow(member, onNews, onLost) {
  const following = new AbortController();
  const { signal } = following;
  const connect = () => {
    if (signal.aborted) return;
    const socket = new WebSocket(`ws://${location.host}/members/${member}/feed`);
    const leave = () => socket.close();
    const retry = () => {
      signal.removeEventListener("abort", leave);
      onLost();
      setTimeout(connect, RETRY_MS);
    };
    signal.addEventListener("abort", leave);
    socket.addEventListener("message", (event) => onNews(JSON.parse(event.data)), { signal });
    socket.addEventListener("close", retry, { signal });
  };
  connect();
  return () => following.abort();
}

/**
 * @param {Chat} chat
 * @param {Deed} deed
 * @returns {Promise<Outcome>}
 */
export async function send(chat, deed) {
  const { me } = chat.world;
  try {
    const response = await fetch(`/members/${me.id}/channels/${chat.channel.id}?locale=${localeOf(me)}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(deed),
    });
    return response.ok
      ? await response.json()
      : { error: `The playground refused that (${response.status}).` };
  } catch {
    return { error: "The playground has stopped. Start it again, and this page will reconnect." };
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} Its id, unless the upload failed.
 */
export async function upload(file) {
  const sent = fetch(`/uploads/${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  const response = await sent.catch(() => undefined);
  return response?.ok ? response.text() : undefined;
}
