// The element that holds the notice of waiting/call.js. Each screen moves it into its own layout.
export const callSlot = document.createElement("div");
callSlot.className = "call-slot contents";
callSlot.setAttribute("role", "status");
