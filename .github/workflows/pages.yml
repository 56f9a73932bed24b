# Publishes the site on GitHub Pages. To switch it on, set Settings > Pages > Source to "GitHub Actions", and add the
# repository variable PAGES with the value "on". The variable PACKS may list the paths of adventures to publish.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    if: vars.PAGES == 'on' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install .
      - name: Build the site
        env:
          PACKS: ${{ vars.PACKS }}
        run: |
          flags=()
          for pack in $PACKS; do flags+=(--pack "$pack"); done
          delvekit site dist/site "${flags[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
