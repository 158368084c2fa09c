name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: site
        uses: actions/configure-pages@v6
      - run: ./run build
        env:
          LATERAL_SITE: ${{ steps.site.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - id: deployment
        uses: actions/deploy-pages@v5
