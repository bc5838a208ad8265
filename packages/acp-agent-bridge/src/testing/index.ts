export { type Handler, type Message, RpcError, TestClient } from "./test-client.ts";
