"use strict";
// This page only shows what the server made. Every roll and every chance comes from the module.
const $ = (id) => document.getElementById(id);
const TABS = ["booklet.pdf", "cards.pdf", "deck.pdf", "handouts.pdf"];
const scrolls = {};
let state = { files: {} };
let tab = TABS.includes(location.hash.slice(1)) ? location.hash.slice(1) : TABS[0];
let showing = "";
let edition = 0;
let rollables = [];
let character = {};
let waiting = new AbortController();

function make(tag, text = "", properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// Only pages near the window are fetched. An old picture stays until its new one has come.
const nearby = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) entry.target.near = entry.isIntersecting;
    loadNearby();
  },
  { root: $("pages"), rootMargin: "400px" },
);

function loadNearby() {
  for (const page of $("pages").children) {
    if (page.near && page.getAttribute("src") !== page.wanted) page.src = page.wanted;
  }
}

async function showPages() {
  const [name, digest] = [tab, state.files[tab]];
  if (!digest || showing === name + digest) return;
  const sizes = await (await fetch(`/pages/${name}`)).json();
  if (name !== tab) return;
  const pages = $("pages");
  const switched = !showing.startsWith(name);
  showing = name + digest;
  while (pages.children.length > (switched ? 0 : sizes.length)) {
    nearby.unobserve(pages.lastChild);
    pages.lastChild.remove();
  }
  sizes.forEach(([width, height], at) => {
    const page = pages.children[at] ?? pages.appendChild(make("img", "", { title: `Page ${at + 1}` }));
    Object.assign(page.style, { width: `${width * 1.2}px`, aspectRatio: width / height });
    page.wanted = `/pages/${name}/${at}?${digest}`;
    nearby.observe(page);
  });
  if (switched) pages.scrollTop = scrolls[name] ?? 0;
  loadNearby();
}

function show() {
  document.title = $("game").textContent = state.name || "rulepress";
  $("status").textContent = state.building ? "Updating…" : state.problems.some(([kind]) => kind === "error") ? "Showing the last good pages" : "Up to date";
  $("problems").replaceChildren(...state.problems.map(([kind, text]) => make("pre", text, { className: kind })));
  $("open").href = `/files/${tab === "booklet.pdf" ? "booklet-print.pdf" : tab}`;
  const tabs = TABS.filter((name) => name in state.files).map((name) => {
    const onclick = () => {
      scrolls[tab] = $("pages").scrollTop;
      location.hash = tab = name;
      waiting.abort();
      show();
    };
    return make("button", name[0].toUpperCase() + name.slice(1, -4), { onclick, ariaCurrent: name === tab });
  });
  $("tabs").replaceChildren(...tabs, make("a", "Web edition", { href: "/files/index.html", target: "_blank" }));
  showPages();
  if (!state.building && edition !== state.edition) {
    edition = state.edition;
    showFindings();
  }
}

async function ask(panel, more = {}) {
  const set = Object.fromEntries(new FormData($("play")));
  const body = JSON.stringify({ name: $("name").value, character, set, ...more });
  return (await fetch(`/panel/${panel}`, { method: "POST", body })).json();
}

async function showFindings() {
  const found = await ask("findings");
  if (found.error) return;
  $("findings").replaceChildren(...found.findings.map(({ subject, text }) => {
    const line = make("p", ` ${text}`);
    line.prepend(make("b", subject));
    return line;
  }));
  const chosen = $("name").value;
  rollables = found.rollables;
  $("name").replaceChildren(...rollables.map(({ name }) => new Option(name, name, false, name === chosen)));
  showFields(true);
}

function showFields(keep) {
  const typed = keep ? Object.fromEntries(new FormData($("play"))) : {};
  const fields = rollables.find(({ name }) => name === $("name").value)?.fields ?? [];
  $("fields").replaceChildren(...fields.filter(({ kind }) => kind !== "character").map(({ name, kind, options }) => {
    const choices = kind === "flag" ? ["yes", "no"] : options;
    const input = make(choices.length ? "select" : "input", "", { name });
    if (choices.length) input.append(...["", ...choices].map((choice) => new Option(choice)));
    input.value = name in character ? ({ true: "yes", false: "no" }[character[name]] ?? character[name]) : (typed[name] ?? "");
    const label = make("label", name.replaceAll("_", " "));
    label.append(input);
    return label;
  }));
  const words = (thing) => (thing.uses ? `${thing.name} ${thing.marked}/${thing.uses}` : (thing.name ?? thing));
  const lists = Object.entries(character).filter(([, value]) => Array.isArray(value) && value.length);
  $("carried").textContent = lists.map(([name, things]) => `${name}: ${things.map(words).join(", ")}`).join("\n");
  showOdds();
}

async function showOdds() {
  const found = $("name").value ? await ask("odds") : { rows: [] };
  $("odds").replaceChildren(...(found.rows ?? [["", found.error, 0, ""]]).map(([band, text, share, percent]) => {
    const row = make("tr");
    row.append(make("td", band), make("td", text), make("td", percent));
    row.lastChild.style.setProperty("--share", `${share * 100}%`);
    return row;
  }));
}

async function play(seed, answers) {
  const found = await ask("play", { seed, answers });
  const lines = (found.events ?? []).map(({ kind, text }) => make("p", text, { className: kind }));
  if (found.error) lines.push(make("p", found.error, { className: "error" }));
  if (found.choice) {
    lines.push(make("p", found.choice.question));
    for (const option of found.choice.options) {
      lines.push(make("button", option, { onclick: () => play(seed, [...answers, option]) }));
    }
  }
  $("log").replaceChildren(...lines);
  if (found.character) {
    character = found.character;
    showFields(true);
  }
}

$("play").onsubmit = (event) => {
  event.preventDefault();
  play(Math.floor(Math.random() * 2 ** 31), []);
};
$("name").onchange = () => showFields(false);
$("fields").onchange = showOdds;
$("fresh").onclick = () => {
  character = {};
  $("log").replaceChildren();
  showFields(false);
};

(async () => {
  for (;;) {
    try {
      waiting = new AbortController();
      const first = tab === "deck.pdf" ? "cards" : tab.slice(0, -4);
      state = await (await fetch(`/state?after=${state.version}&first=${first}`, waiting)).json();
      show();
    } catch (error) {
      if (error.name === "AbortError") continue;
      $("status").textContent = "The preview has stopped. Run rulepress serve again.";
      [state.version, edition] = [undefined, 0];
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
})();
