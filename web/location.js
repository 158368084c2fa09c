/** Whether the page is in a frame of another page. */
export function isEmbedded() {
  return window.top !== window;
}

/** The address at which other people can open this page, or "" if they cannot reach it. */
export function publicAddress() {
  const local = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return /^https?:$/.test(location.protocol) && !local ? location.origin + location.pathname : "";
}

/** The query is left out of the public address, because it may hold a personal token. */
export function publicAddressLacksQuery() {
  return publicAddress() !== "" && location.search !== "";
}
