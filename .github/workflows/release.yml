# A tag such as v1.0.0 makes a release, with the source package, the wheels and the site attached.
# It goes to PyPI too once the owner has taken the steps in docs/contributing.md.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  wheels:
    uses: ./.github/workflows/wheels.yml

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --sdist
      - name: The tag names the package's version
        run: test -f "dist/runout-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: package-source
          path: dist/*.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - run: zip -r runout-site.zip site
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/runout-site.zip

  release:
    needs: [source, wheels, site]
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

  pypi:
    if: vars.PUBLISH_TO_PYPI == 'true'
    needs: release
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
