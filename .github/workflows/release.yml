# A tag such as v1.0.0 makes a release, with the wheels and the site attached.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  wheels:
    uses: ./.github/workflows/wheels.yml

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - run: zip -r runout-site.zip site
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/runout-site.zip

  release:
    needs: [wheels, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
