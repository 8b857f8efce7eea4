// Runs the rules away from the page, so that reading never waits for them.
// The first message is the rules' source. Each later one is a request for play.py.

/** @type {any} */
const brython = Reflect.get(globalThis, "__BRYTHON__");
/** @type {any} */
let play;

// Brython wraps text that has an emoji in an object, which its dict.get and json.dumps then miss.
// The wrapper only serves to count letters, and the rules never do that to a designer's text.
brython.make_String = (/** @type {string} */ text) => text;

/** @param {string} packed */
function start(packed) {
  const { source, functions, tables } = JSON.parse(packed);
  /** What our Python can ask of the browser. */
  brython.fromBrowser = {
    function_names: () => Object.keys(functions).join(" "),
    /** @param {string} name */
    function_source: (name) => functions[name],
    /** @param {string} key */
    table_source: (key) => tables[key],
    /** @param {string} form @param {string} text */
    normalize: (form, text) => text.normalize(form),
    /** @param {string} text */
    casefold: (text) => [...text].map((each) => FOLDS[each] ?? each.toLowerCase()).join(""),
  };
  const _page = [".js", '__BRYTHON__.addToImported("_page", __BRYTHON__.fromBrowser)'];
  brython.update_VFS({ ...LIBRARIES, _page, rules: [".py", source, []] });
  play = brython.importModule("play");
  return {};
}

/** @param {object} request */
function answer(request) {
  const reply = brython.$call(brython.$getattr(play, "answer"), JSON.stringify(request));
  return JSON.parse(reply);
}

self.onmessage = ({ data, ports }) => {
  try {
    ports[0].postMessage(typeof data === "string" ? start(data) : answer(data));
  } catch (error) {
    ports[0].postMessage({
      failure:
        error instanceof Error && !("ob_type" in error)
          ? String(error)
          : brython.error_trace(error),
    });
  }
};
