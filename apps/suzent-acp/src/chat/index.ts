export { listChats } from "./list-chats.ts";
export { createChat, loadChat } from "./open-chat.ts";
