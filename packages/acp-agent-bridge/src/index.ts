export type {
  Backend,
  Editor,
  Form,
  FormAnswer,
  PermissionRequest,
  PromptBlock,
  Session,
  SessionQuery,
  SessionSetup,
  Turn,
} from "./backend.ts";
export { codeBlock, textChunk, textContent } from "./content.ts";
export { InvalidInputError, messageOf, SetupError, UnknownSessionError } from "./errors.ts";
export { promptText } from "./prompt-text.ts";
export { serveAgent, type ServeOptions } from "./serve-agent.ts";
