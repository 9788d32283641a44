# For a tag such as v2.0.0, runs the tests and attaches the wheel to a release of that name.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  release:
    needs: tests
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/wheel dist
      - name: Check that the tag is the package's version
        run: ls dist/wordsieve-"${TAG#v}"-*.whl
      - name: Make the release, unless it made the tag
        run: gh release view "$TAG" || gh release create "$TAG" --notes "See CHANGELOG.md."
      - run: gh release upload "$TAG" dist/*.whl --clobber
