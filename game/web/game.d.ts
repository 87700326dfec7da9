// What wasm-bindgen makes of game/src/web.rs, as far as the page uses it.

export default function start(source: { module_or_path: Response }): Promise<unknown>;
export function rescue(): boolean;
