// @ts-check
// What the page lends the game. game/crates/platform/src/web.rs has the other side of each function.

{
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  /** Past any profile or replay that the game would accept. */
  const MAX_BYTES = 49 << 20;
  /** @type {[name: string, text: string][]} */
  const inbox = [];
  let ownsStorage = true;

  /**
   * The game takes only text, so a picture goes to it as a `data:` URL.
   * @param {Blob} picture
   * @returns {Promise<string>}
   */
  const asUrl = (picture) =>
    new Promise((read) => {
      const reader = new FileReader();
      reader.addEventListener("loadend", () => read(String(reader.result)));
      reader.readAsDataURL(picture);
    });

  /** @param {File | undefined} file */
  const receive = async (file) => {
    if (!file) return;
    const start = file.slice(0, MAX_BYTES, file.type);
    inbox.push([file.name, await (file.type === "image/png" ? asUrl(start) : start.text())]);
  };

  const accept = ".json,.txt,.png";
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  chooser.addEventListener("change", () => receive(chooser.files?.[0]).finally(() => (chooser.value = "")));
  document.body.append(chooser);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files[0]);
  });

  const farmHost = {
    /**
     * One tab at a time may save. A page that is being reloaded takes a moment to let go.
     * @returns {Promise<unknown>}
     */
    claimStorage: () =>
      new Promise((settled) => {
        if (!navigator.locks) return settled(undefined);
        const holdForEver = () => new Promise(() => settled(undefined));
        const patience = new AbortController();
        setTimeout(() => patience.abort(), 3000);
        navigator.locks.request("grandpas-farm", { signal: patience.signal }, holdForEver).catch((error) => {
          ownsStorage = error.name === "SecurityError";
          settled(undefined);
        });
      }),
    /** @returns {boolean} */
    ownsStorage: () => ownsStorage,
    /** @type {(key: string) => string | null} */
    load: (key) => localStorage.getItem(key),
    /** @type {(key: string, text: string) => void} */
    store: (key, text) => localStorage.setItem(key, text),
    /** @type {(key: string) => void} */
    forget: (key) => localStorage.removeItem(key),
    /** @returns {string[]} */
    keys() {
      try {
        return Object.keys(localStorage);
      } catch {
        return [];
      }
    },

    /** @type {(name: string, bytes: Uint8Array) => void} */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @type {(text: string) => boolean} */
    copy: (text) => Boolean(navigator.clipboard?.writeText(text).catch(() => prompt(document.title, text))),
    /** @returns {Promise<void>} */
    async askForText() {
      const text = await navigator.clipboard?.readText?.().catch(() => "");
      if (text) inbox.push(["", text]);
      else chooser.click();
    },
    /** @returns {string[]} */
    received: () => inbox.shift() ?? [],

    /** @type {(isWanted: boolean) => void} */
    wantPointer: (isWanted) => void canvas.toggleAttribute("data-wants-pointer", isWanted),

    /** @type {(place: string, x: number, y: number) => void} */
    describe(place, x, y) {
      const main = x > 0 ? `${Math.round(x)},${Math.round(y)}` : "";
      if (canvas.dataset.place === place && canvas.dataset.main === main) return;
      Object.assign(canvas.dataset, { place, main });
      dispatchEvent(new Event("farm-shown"));
    },
  };
  Object.assign(window, { farmHost });
}
