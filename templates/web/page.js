"use strict";
// The chances come from the rules module, worked out at build time. This page only draws lots.
const draws = JSON.parse(document.getElementById("draws").textContent);
const result = document.getElementById("result");

function draw(id, above) {
  const rows = draws[id];
  if (!rows || result.children.length > 200) return;
  const column = above.includes(id) ? 1 : 0;
  let lot = Math.random();
  const possible = rows.filter((row) => row[column] > 0);
  const [, , band, text, then] = possible.find((row) => (lot -= row[column]) < 0) ?? possible.at(-1);
  const line = document.createElement("p");
  const title = line.appendChild(document.createElement("b"));
  title.textContent = `${document.querySelector(`#${id} h3`).dataset.title} ${band} `;
  line.append(text);
  result.append(line);
  for (const next of then) draw(next, [...above, id]);
}

for (const id of Object.keys(draws)) {
  const button = document.createElement("button");
  button.textContent = "Roll";
  button.addEventListener("click", () => {
    result.replaceChildren();
    result.hidden = false;
    draw(id, []);
  });
  document.querySelector(`#${id} h3`)?.prepend(button);
}
result.addEventListener("click", () => (result.hidden = true));

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const search = document.getElementById("search");

function filter() {
  const words = plain(search.value).split(/\s+/).filter(Boolean);
  const has = (text) => words.every((word) => text.includes(word));
  let found = false;
  for (const article of document.querySelectorAll("article")) {
    const [title, ...parts] = article.children;
    const whole = has(plain(title.textContent));
    for (const part of parts) part.hidden = !whole && !has((part.plain ??= plain(part.textContent)));
    article.hidden = !whole && parts.every((part) => part.hidden);
    found ||= !article.hidden;
  }
  document.querySelector("nav").hidden = words.length > 0;
  document.getElementById("nothing").hidden = found;
}
search.addEventListener("input", filter);
document.addEventListener("click", (event) => {
  if (search.value && event.target.closest('a[href^="#"]')) {
    search.value = "";
    filter();
  }
});
