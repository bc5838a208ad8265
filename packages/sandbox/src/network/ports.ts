// Each sandbox has a network to itself, so these are always free. They lie below the range that clients draw from.

/** The loopback port at which every sandbox reaches `onConnection`. */
export const SERVICE_PORT = 29170;
export const EGRESS_PORT = 29171;

const proxy = `http://127.0.0.1:${EGRESS_PORT}`;
const direct = "localhost,127.0.0.1,::1,0.0.0.0";

export const PROXY_ENV = {
  HTTP_PROXY: proxy,
  HTTPS_PROXY: proxy,
  NO_PROXY: direct,
  http_proxy: proxy,
  https_proxy: proxy,
  no_proxy: direct,
  YARN_HTTP_PROXY: proxy,
  YARN_HTTPS_PROXY: proxy,
};
