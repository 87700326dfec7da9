// @ts-check
// Runs before each page of the web package's check. It makes Chromium as strict as Safari about
// taps, keeps every link from opening, and sets the clock.

{
  /** A Saturday night in São Paulo, when it is Sunday by UTC. */
  const shift = Date.parse("2026-12-26T22:30:00-03:00") - Date.now();
  const now = Date.now;
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, {
    construct: (real, given) => Reflect.construct(real, given.length ? given : [Date.now()]),
  });

  /** @type {Record<string, string>} What was last asked for inside a tap's own handler. */
  const allowed = {};
  Object.assign(window, { allowed });
  const isInATap = () => Reflect.get(window, "event")?.type === "pointerup";

  const execCommand = document.execCommand.bind(document);
  document.execCommand = (command) => isInATap() && execCommand(command);
  const setData = DataTransfer.prototype.setData;
  /** @type {(this: DataTransfer, kind: string, text: string) => void} */
  DataTransfer.prototype.setData = function (kind, text) {
    allowed.copy = text;
    setData.call(this, kind, text);
  };
  HTMLInputElement.prototype.click = () => {
    if (isInATap()) allowed.choose = "yes";
  };
  window.open = (address) => {
    if (!isInATap()) return null;
    allowed.open = String(address);
    return /** @type {Window} */ ({});
  };
}
