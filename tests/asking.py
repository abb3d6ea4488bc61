"""Ask the engine as a page does, in either build."""

# `start` asks, and keeps the question's promise, progress and stop under that name.
_HELPERS = """async () => {
  if (window.start) return;
  const { post } = await import(new URL("../api/client.js", document.querySelector("[src$='main.js']").src));
  window.asked = {};
  window.start = (name, command, args) => {
    const stop = new AbortController();
    const question = (window.asked[name] = { stop, progress: [], ended: false });
    question.reply = post(command, args, stop.signal, ({ fraction }) => question.progress.push(fraction))
      .catch((error) => ({ error: error.message, field: error.field }))
      .finally(() => (question.ended = true));
  };
}"""

# Many minutes of sampling.
ENDLESS = {"players": ["50%"] * 6, "method": "sample", "precision": 1e-6}


def start(page, name, command, arguments):
    page.evaluate(_HELPERS)
    page.evaluate("(question) => start(...question)", [name, command, arguments])


def until(page, condition):
    """Wait for a JavaScript expression to hold. Playwright's wait needs `eval`, which the page forbids."""
    page.evaluate(f"""async () => {{
      for (const end = Date.now() + 90_000; !({condition}); await new Promise((go) => setTimeout(go, 20)))
        if (Date.now() > end) throw new Error("still waiting");
    }}""")


def reply(page, name):
    """The answer, or else {"error", "field"}."""
    until(page, f"asked[{name!r}].ended")
    return page.evaluate("(name) => asked[name].reply", name)


def ask(page, command, arguments):
    start(page, "last", command, arguments)
    return reply(page, "last")


def under_way(page, name):
    """Wait for more progress from a question."""
    page.evaluate("(name) => { asked[name].progress.length = 0; }", name)
    until(page, f"asked[{name!r}].progress.length > 1")
    return page.evaluate("(name) => asked[name].progress", name)


def stop(page, name):
    page.evaluate("(name) => asked[name].stop.abort()", name)
