// Leaflet's zoom 0 is the slide's own scale. Its points are (-y, x) in square pixels, and the server's are level-0 pixels.
const $ = (id) => document.getElementById(id);
const map = L.map("map", { crs: L.CRS.Simple, minZoom: -16, maxZoom: 2, zoomSnap: 0.25, attributionControl: false, preferCanvas: true });
const drawn = L.layerGroup().addTo(map);
let slide = null, rasters = [], spot = -1, turn = 0;

const place = ([x, y]) => L.latLng(-y / slide.scale[1], x / slide.scale[0]);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

async function ask(address, method = "GET") {
  const response = await fetch(address, { method });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function addSwitch(parent, className, text, checked, swatch, change) {
  const box = make("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  parent.append(make("label", { className }, box, swatch ? make("span", { className: "swatch", style: swatch }) : "", text));
  change(checked);
}

function tiles(address, options) {
  const bounds = [[0, 0], [-slide.size[1], slide.size[0]]];
  return L.tileLayer(address, { bounds, minZoom: -16, maxZoom: 2, maxNativeZoom: 0, out: ({ z }) => -z, ...options });
}

function addRaster(layer, index, base) {
  const hidden = new Set(), keys = make("div", {});
  const address = () => `${base}/layers/${index}/{out}/{x}/{y}?${[...hidden].map((label) => `hide=${label}`).join("&")}`;
  const raster = tiles(address(), { className: "raster", opacity: $("opacity").value, zIndex: 2 + index, pane: "overlayPane" });
  rasters.push(raster);
  addSwitch($("layers"), "switch", layer.title, layer.on, null, (on) => {
    keys.hidden = !on;
    on ? drawn.addLayer(raster) : drawn.removeLayer(raster);
  });
  $("layers").append(keys);
  for (const key of layer.keys)
    addSwitch(keys, "key", key.name, true, `background: ${key.colour}`, (on) => {
      on ? hidden.delete(key.label) : hidden.add(key.label);
      raster.setUrl(address(), true); // Leaflet's own redraw asks for tiles at a fractional zoom
      if (drawn.hasLayer(raster)) drawn.removeLayer(raster).addLayer(raster);
    });
}

function addOutline({ title, shapes }) {
  const colour = (feature) => `rgb(${feature.properties.classification.color})`;
  const style = (feature) => ({ color: colour(feature), weight: 2, fill: false, interactive: false });
  const outline = L.geoJSON(shapes, { coordsToLatLng: place, style });
  addSwitch($("layers"), "switch", title, true, `border: 3px solid ${colour(shapes.features[0])}`, (on) =>
    on ? drawn.addLayer(outline) : drawn.removeLayer(outline));
}

function say(texts) {
  $("headlines").replaceChildren(...texts.map((text) => make("div", {}, text)));
  $("headlines").hidden = !texts.length;
}

async function open() {
  const base = `slides/${$("slides").value}`, mine = ++turn;
  drawn.clearLayers();
  map.closePopup();
  $("layers").replaceChildren();
  [slide, rasters, spot, $("rank").textContent, $("moved").hidden, $("spot").hidden] = [null, [], -1, "", true, true];
  const found = await ask(base).catch((error) => error);
  if (mine !== turn) return;
  if (found instanceof Error) return say([found.message]);
  slide = found;
  say(slide.headlines);
  [$("problem").textContent, $("moved").hidden, $("spot").hidden] = [slide.problem, !slide.problem, !slide.spots.length];
  map.fitBounds([[0, 0], [-slide.size[1], slide.size[0]]], { animate: false });
  if (!slide.problem) drawn.addLayer(tiles(`${base}/image/{out}/{x}/{y}`));
  slide.layers.forEach((layer, index) => layer.keys.length && addRaster(layer, index, base));
  slide.outlines.forEach(addOutline);
  map.fire("zoomend");
}

function step(by) {
  $("slides").selectedIndex = ($("slides").selectedIndex + by + $("slides").length) % $("slides").length;
  open();
}

function nextSpot() {
  if (!slide?.spots.length) return;
  const box = slide.spots[spot = (spot + 1) % slide.spots.length];
  $("rank").textContent = `${spot + 1} of ${slide.spots.length}`;
  map.fitBounds(L.latLngBounds(place(box.slice(0, 2)), place(box.slice(2))).pad(0.4));
}

const bar = L.control({ position: "bottomleft" });
bar.onAdd = () => make("div", { className: "leaflet-control-scale-line" });
bar.addTo(map);
map.on("zoomend", () => {
  if (!slide) return;
  const mpp = slide.mpp / 2 ** map.getZoom(), power = 10 ** Math.floor(Math.log10(150 * mpp));
  const length = [5, 2, 1].find((times) => times * power <= 150 * mpp) * power;
  bar.getContainer().style.width = `${length / mpp}px`;
  bar.getContainer().textContent = length < 1000 ? `${length} µm` : `${length / 1000} mm`;
});

map.on("click", async ({ latlng }) => {
  if (!slide) return;
  const region = await ask(`slides/${$("slides").value}/region?x=${latlng.lng * slide.scale[0]}&y=${-latlng.lat * slide.scale[1]}`);
  const shares = Object.entries(region).filter(([key]) => key.startsWith("p_")).sort((a, b) => b[1] - a[1]).slice(0, 8);
  const rows = shares.map(([key, share]) => [key.slice(2), `${(100 * share).toFixed(1)}%`]);
  if ("confidence" in region) rows.push(["confidence", region.confidence.toFixed(2)]);
  const table = make("table", {}, ...rows.map((cells) => make("tr", {}, ...cells.map((text) => make("td", {}, text)))));
  map.openPopup(make("div", {}, make("h3", {}, region.label), table), latlng, { minWidth: 150 });
});

$("moved").onsubmit = (event) => {
  event.preventDefault();
  ask(`slides/${$("slides").value}/location?path=${encodeURIComponent($("location").value)}`, "POST")
    .then(open, (error) => $("problem").textContent = error.message);
};
$("opacity").oninput = () => rasters.forEach((raster) => raster.setOpacity($("opacity").value));
[$("slides").onchange, $("next").onclick, $("previous").onclick, $("spot").onclick] = [open, () => step(1), () => step(-1), nextSpot];
onkeydown = (event) => {
  const hide = () => map.getPane("overlayPane").toggleAttribute("hidden");
  const action = { n: () => step(1), p: () => step(-1), s: nextSpot, h: hide }[event.key.toLowerCase()];
  if (!action || event.target.type === "text" || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
};
ask("slides").then((names) => {
  $("slides").append(...names.map((name, value) => make("option", { value }, name)));
  open();
});
