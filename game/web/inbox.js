// @ts-check
// What the player gives the game: files, pasted text and links.

/** Past any profile or replay that the game would accept. */
const MAX_BYTES = 49 << 20;

/**
 * Only a file has a name, and what could not be read has no bytes.
 * @typedef {{ name: string, bytes?: Uint8Array }} Received
 * @type {Received[]}
 */
const inbox = [];

/** @returns {Received | undefined} */
export const received = () => inbox.shift();

/** @param {string} text */
const receiveText = (text) => void inbox.push({ name: "", bytes: new TextEncoder().encode(text.slice(0, MAX_BYTES)) });

/** @param {File} file */
async function receiveFile(file) {
  const contents = await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => undefined);
  inbox.push({ name: file.name, bytes: contents && new Uint8Array(contents) });
}

/** @param {DataTransfer | null} given */
function receive(given) {
  if (given?.files.length) receiveFile(given.files[0]);
  else if (given) receiveText(given.getData("text"));
}

function receiveLink() {
  if (!location.hash.startsWith("#daily=")) return;
  receiveText(location.hash);
  // Or every reload would open it again.
  history.replaceState(null, "", location.pathname + location.search);
}

// With no `accept`, since a chat app gives a file whatever type it likes.
const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });

export function chooseFile() {
  chooser.click();
}

export function paste() {
  const reading = navigator.clipboard?.readText?.() ?? Promise.reject(new Error("there is no clipboard"));
  reading.then(receiveText, () => inbox.push({ name: "" }));
}

export function openTheInbox() {
  document.body.append(chooser);
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await receiveFile(chooser.files[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event.clipboardData));
  addEventListener("hashchange", receiveLink);
  receiveLink();
}
