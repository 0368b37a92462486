import { defineConfig, type Plugin } from "vite";
import { aliases } from "../../scripts/entry-points.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only in the build: the development server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`),
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  resolve: { alias: aliases },
  server: { host: "localhost" },
  preview: { host: "localhost" },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
