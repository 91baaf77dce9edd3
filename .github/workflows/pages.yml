# Publish the web edition. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    container: debian:12
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates make
      - run: make setup test
      - run: make setup web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: deploy
        uses: actions/deploy-pages@v5
