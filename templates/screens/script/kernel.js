// The line to the kernel. Every message gets one reply. A screen is live only while it has that line.
function connect(model, { onLive, onMessage }) {
  const waiting = new Map();

  function lose() {
    onLive(false);
    for (const settle of waiting.values()) settle({ error: "The kernel is gone, so nothing more was done." });
    waiting.clear();
  }

  function ask(message, buffers) {
    return new Promise((settle) => {
      const number = Math.random();
      waiting.set(number, settle);
      try {
        model.send({ ...message, number }, undefined, buffers);
      } catch {
        lose();
      }
    });
  }

  model.on("msg:custom", (message, attached) => {
    onLive(true);
    const settle = waiting.get(message.reply);
    waiting.delete(message.reply);
    // Progress comes unasked, and so does the end of work that began before the page was loaded.
    if (settle) settle({ ...message, attached });
    else onMessage(message);
  });
  model.on("comm_live_update", lose); // As at a restart.
  model.widget_manager.kernel?.disposed.connect(lose);
  // A widget that was restored from a saved notebook has no line.
  model.widget_manager.get_model(model.get("_id")).then((whole) => onLive(whole.comm_live));
  return ask;
}
