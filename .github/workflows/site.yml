# Publishes the static site to GitHub Pages, daily, with the latest past NYT answers.
name: Site

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 12 * * *" # Just after yesterday has ended in every time zone.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      WORDSIEVE_HOME: ${{ github.workspace }}/.site/store
      WORDSIEVE_CACHE_DIR: ${{ github.workspace }}/.site/cache
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Keep the answers and the compiled engine from day to day
        uses: actions/cache@v5
        with:
          path: .site
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - run: pip install ".[site]"
      - name: Fetch the missing past answers, or go on with those in hand
        run: wordsieve history update
        continue-on-error: true
        timeout-minutes: 25
      - run: wordsieve site public
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  # GitHub turns off a schedule after 60 days without activity. Enabling it starts the count anew.
  keep-alive:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/site.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
