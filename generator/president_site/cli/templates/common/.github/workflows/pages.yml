# Publishes the site on every push to main. In the repository's settings, set Pages > Source to
# "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14" # precompiles the browser's Python itself; others use the runner's Node
      - run: pip install -r requirements.txt
      - id: pages
        uses: actions/configure-pages@v6
      - run: president-site build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }} # link previews need the whole address
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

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
        uses: actions/deploy-pages@v5
