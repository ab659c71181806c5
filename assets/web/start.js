// Loads the program and joins it to the page. The program is gzipped, so that no server needs setting up.

/** The element that names the program's file or holds its parts, and gives its length. */
async function programElement() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  // In the single file, the parts are still coming in as the page is parsed.
  const timer = setInterval(() => {
    const program = document.getElementById("program");
    if (program?.dataset.parts) progress.value = program.childElementCount / Number(program.dataset.parts);
  }, 100);
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  clearInterval(timer);
  const program = document.getElementById("program");
  if (!program) throw new Error("the page is cut off");
  return program;
}

/** @param {HTMLElement} program */
async function packedProgram(program) {
  if (!program.dataset.file) {
    const parts = Array.from(program.children, (part) =>
      Uint8Array.from(atob(part.textContent ?? ""), (byte) => byte.charCodeAt(0)),
    );
    program.remove();
    return new Blob(parts);
  }
  const response = await fetch(program.dataset.file);
  if (!response.ok || !response.body) throw new Error(`${program.dataset.file}: ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let loaded = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    parts.push(next.value);
    loaded += next.value.length;
    progress.value = loaded / Number(program.dataset.bytes);
  }
  return new Blob(parts);
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const [frames, began] = [new Frames(), performance.now()];
  /** @type {Host} */
  let host;
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
  const memory = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length >>> 0);
  /** @type {(call: Call, bytes: Uint8Array<ArrayBuffer>) => unknown} */
  const answerTo = (call, bytes) => {
    if (call.call === "events") return frames.takeEvents();
    return call.call === "present" ? frames.present(call) : host.answer(call, bytes);
  };
  /** Half of a surrogate pair is no UTF-8. @type {(key: string, value: unknown) => unknown} */
  const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);

  Object.assign(importObject.env, {
    /** @type {(json: number, jsonLength: number, bytes: number, bytesLength: number) => number} */
    page_call(json, jsonLength, bytes, bytesLength) {
      const value = answerTo(
        JSON.parse(new TextDecoder().decode(memory(json, jsonLength))),
        memory(bytes, bytesLength),
      );
      answer =
        value instanceof Uint8Array ? value : new TextEncoder().encode(JSON.stringify(value ?? null, wellFormed));
      return answer.length;
    },
    /** @param {number} into */
    page_answer: (into) => memory(into, answer.length).set(answer),
    page_seconds: () => (performance.now() - began) / 1000,
    run_animation_loop() {
      host = new Host(frames);
      listenToInput(frames);
      frames.start();
    },
  });
  add_missing_functions_stabs(module);
  wasm_exports = /** @type {typeof wasm_exports} */ ((await WebAssembly.instantiate(module, importObject)).exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

async function start() {
  if (navigator.language.toLowerCase().startsWith("zh")) document.documentElement.lang = "zh";
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return showFailure("old-browser");
  // miniquad gets this same context. The picture is smooth without multisampling.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return showFailure("no-webgl");
  try {
    const packed = await packedProgram(await programElement());
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    await run(await WebAssembly.compile(bytes));
  } catch (error) {
    showFailure(error instanceof WebAssembly.CompileError ? "old-browser" : "not-loaded", error);
  }
}

start();
