import type { FastifyPluginCallback } from "fastify";
import type { LlmProxy } from "./proxy.ts";

/** `app.register(llmProxyPlugin, { proxy, prefix: "/llm" })`. Closing the app closes the proxy. */
export const llmProxyPlugin: FastifyPluginCallback<{ proxy: LlmProxy }> = (app, { proxy }, done) => {
  // The proxy reads the body itself, once it knows the key.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, parsed) => parsed(null));
  app.all("/*", (request, reply) => {
    reply.hijack();
    request.raw.url = request.url.slice(app.prefix.length);
    proxy.handle(request.raw, reply.raw);
  });
  app.addHook("preClose", () => proxy.close());
  done();
};
