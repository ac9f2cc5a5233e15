PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint benchmark models

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/cartography demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# DATA is the folder of public tiles that docs/benchmarks.md describes. docs/speed.md says what these measure.
benchmark: install
	$(if $(DATA),,$(error Give the folder of public data, as in: make benchmark DATA=~/data))
	$(BIN)/python -m tests.benchmarks.speed $(DATA) build/benchmarks
	$(BIN)/python -m tests.benchmarks.breadth $(DATA) build/benchmarks
	$(BIN)/python -m tests.benchmarks.cohorts $(DATA) build/benchmarks
	$(BIN)/python -m tests.benchmarks.accuracy $(DATA) build/benchmarks

# Rebuilds the bundled models in build/models, from the same DATA. It takes about two hours on two cores.
ICAIRD := --set 'about.training_data=410 overviews at 16 µm/px from iCAIRD (NHS Greater Glasgow and Clyde, and the University of St Andrews), with slide labels by their pathologists.' \
	--set 'about.licence=The source slides are BioImage Archive S-BIAD1199: CC BY 4.0 according to a third party, unconfirmed. The ImageNet weights that it starts from are Apache-2.0.' \
	--set 'about.limits=It was trained on overviews from one scanner. For a higher resolution, train the task on your own slides.'
models: install
	$(BIN)/python training/colon/list_tiles.py $(DATA)/colon build/lists
	$(BIN)/cartography train build/lists/tiles.csv -o build/models/colon --recipe training/colon/recipe.toml
	$(BIN)/python -m training.colon.list_fields $(DATA)/colon build/lists
	$(BIN)/cartography train build/lists/fields.csv -o build/models/glands --task colon --recipe training/colon/glands.toml
	$(BIN)/python training/endometrium/list_masks.py $(DATA) build/lists/masks.csv
	$(BIN)/cartography train build/lists/masks.csv -o build/models/blood --task training/endometrium/blood_mucus.toml
	$(BIN)/cartography train $(DATA)/endometrium/icaird/slides.csv -o build/models/endometrium --task endometrium $(ICAIRD)
