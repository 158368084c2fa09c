/** An open page, used as a person would: with a finger on a touch screen, and otherwise with the mouse. */
export class Tab {
  errors = [];

  constructor(page, byFinger = false) {
    this.page = page;
    this.byFinger = byFinger;
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** The frame that holds Lateral: the page itself, or else its first embed, which must lie at its top left corner. */
  get frame() {
    return this.page.mainFrame().childFrames()[0] ?? this.page.mainFrame();
  }

  /** Fails if the page has thrown. */
  async close() {
    await this.page.context().close();
    if (this.errors.length > 0) throw this.errors[0];
  }

  /** Waits for a function to be true in the page, and gives its value. */
  async until(condition, argument) {
    return (await this.frame.waitForFunction(condition, argument, { polling: 30 })).jsonValue();
  }

  async reload() {
    await this.page.reload();
    await this.until(() => window.lateral);
  }

  /** Presses the browser's Back, without waiting for what follows. */
  back() {
    return this.frame.evaluate(() => history.back());
  }

  act(action, argument) {
    return this.frame.evaluate(([action, argument]) => window.lateral.act(action, argument), [action, argument]);
  }

  /** Waits for the experiment's link to match, and gives it. */
  link(pattern) {
    const find = (source) => [window.lateral.state().link].find((link) => new RegExp(source).test(link));
    return this.until(find, pattern.source);
  }

  /** Waits for a control to leave the screen. */
  gone(name) {
    return this.until((name) => window.lateral.controls().every((control) => control.name !== name), name);
  }

  /** Waits for the worksheet, and gives its box for an answer. */
  async answerBox() {
    await this.control("play");
    return this.frame.locator("#written");
  }

  async writeAnswer(text) {
    await (await this.answerBox()).fill(text);
  }

  async answer() {
    return (await this.answerBox()).inputValue();
  }

  /** Presses one of the worksheet's buttons with the keyboard, for which two quick presses are not a double tap. */
  async pressInWorksheet(label) {
    await this.control("play");
    await this.frame.locator("#worksheet").getByRole("button", { name: label, exact: true }).press("Enter");
  }

  async devtools(command, details) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(command, details);
  }

  open(link) {
    return this.frame.evaluate((link) => window.lateral.open(link), link);
  }

  state() {
    return this.frame.evaluate(() => window.lateral.state());
  }

  controls() {
    return this.frame.evaluate(() => window.lateral.controls());
  }

  async names() {
    return (await this.controls()).map(({ name }) => name);
  }

  /** Waits for a control, and for its value if one is given. */
  control(name, value) {
    const find = ([name, value]) =>
      window.lateral.controls().find((control) => control.name === name && (value ?? control.value) === control.value);
    return this.until(find, [name, value]);
  }

  /** Waits for a notice that matches. */
  notice(pattern) {
    const find = (source) =>
      window.lateral.controls().find(({ name, value }) => name === "notice" && new RegExp(source).test(value));
    return this.until(find, pattern.source);
  }

  /** Waits for the address bar to match, and gives its fragment. */
  address(pattern) {
    return this.until((source) => new RegExp(source).test(location.hash) && location.hash, pattern.source);
  }

  /** Waits until the seeds' figure is there and the batch's meter has gone. */
  batchDone() {
    return this.until(() => {
      const names = window.lateral.controls().map(({ name }) => name);
      return names.some((name) => /^figure:seed/.test(name)) && !names.includes("batch");
    });
  }

  /** A point in a control, by shares of its width and height. Its panel is scrolled until that is in sight. */
  async pointIn(name, across = 0.5, down = 0.5) {
    for (let scrolls = 0; scrolls < 30; scrolls++) {
      const { x, y, width, height, pane } = await (scrolls > 0 ? this.#atRest(name) : this.control(name));
      const point = [x + across * width, y + down * height];
      const beyond = point[1] - (pane.y + pane.height / 2);
      if (Math.abs(beyond) < pane.height / 2 - 2) return point;
      await this.scroll(pane, Math.sign(beyond) * 0.4 * pane.height);
    }
    throw new Error(`${name} does not come into sight.`);
  }

  /** A flung panel glides on. */
  async #atRest(name) {
    for (let last, stills = 0; ; await this.page.waitForTimeout(50)) {
      const next = await this.control(name);
      stills = last?.y === next.y ? stills + 1 : 0;
      if (stills === 2) return next;
      last = next;
    }
  }

  async scroll(pane, pixels) {
    const start = [pane.x + 4, pane.y + pane.height / 2];
    if (this.byFinger) return this.swipe([start, [start[0], start[1] - pixels]]);
    await this.page.mouse.move(...start);
    await this.page.mouse.wheel(0, pixels);
  }

  /** Moves a finger from one point to another, or several at once. */
  async swipe(...strokes) {
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const touchPoints = strokes.map(([from, to], id) => {
        const [x, y] = from.map((start, axis) => start + share * (to[axis] - start));
        return { id, x, y };
      });
      await this.devtools("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    }
    await this.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async press(name, across, down) {
    const point = await this.pointIn(name, across, down);
    await (this.byFinger ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** The same for one of the page's HTML elements. */
  pressElement(selector) {
    return this.byFinger ? this.frame.tap(selector) : this.frame.click(selector);
  }

  /** A finger has to touch what it asks about. */
  async hover(name, across, down) {
    if (this.byFinger) return this.press(name, across, down);
    await this.page.mouse.move(...(await this.pointIn(name, across, down)));
  }

  /** Drags across a control, between two shares of its width. */
  async drag(name, from, to, down) {
    const [start, end] = [await this.pointIn(name, from, down), await this.pointIn(name, to, down)];
    if (this.byFinger) return this.swipe([start, end]);
    const { mouse } = this.page;
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await mouse.up();
  }

  async type(name, text) {
    const { role } = await this.control(name);
    await this.press(name);
    await this.page.keyboard.insertText(text);
    // In a field of several lines, Enter is a new line, and Escape keeps the text.
    await this.page.keyboard.press(role === "prose" ? "Escape" : "Enter");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab until a control has the focus. */
  async tabTo(name) {
    for (let presses = 0; !(await this.control(name)).focused; presses++) {
      if (presses === 80) throw new Error(`Tab does not reach ${name}.`);
      await this.keys("Tab");
    }
  }

  /** Brings the settings out, if the screen is so narrow that they are tucked away. */
  async showSettings() {
    const drawer = (await this.controls()).find(({ name }) => name === "drawer");
    if (drawer && !drawer.value) await this.press("drawer");
  }

  clipboard() {
    return this.frame.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Share and gives what it put on the clipboard. */
  async share() {
    await this.press("share");
    await this.control("copy", "on");
    return this.clipboard();
  }

  /** A screenshot, once the picture has stopped changing. */
  async picture() {
    for (let last, next; ; last = next) {
      await this.page.waitForTimeout(150);
      next = await this.page.screenshot({ scale: "css" });
      if (last?.equals(next)) return next;
    }
  }
}

export const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
