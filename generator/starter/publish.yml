# Every Monday, and on every push: extend the year, audit it, commit the ledger and publish to GitHub Pages.
# Set up once: under Settings > Pages choose the source "GitHub Actions", and add a repository variable
# FOURFOLD that tells pip where Fourfold is, such as git+https://example.org/fourfold.git@v2.0.0
name: Publish

on:
  push:
    branches: [main]
  schedule:
    # With `publish-ahead` under 16, make it daily: "17 4 * * *". Then a run that fails does no harm.
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency:
  group: publish

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          # The branch as it now stands: a run that is repeated has pushed a commit already.
          ref: ${{ github.ref }}
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Fourfold
        env:
          FOURFOLD: ${{ vars.FOURFOLD }}
        run: pip install "${FOURFOLD:?Set the repository variable FOURFOLD, as the top of this workflow says.}"
      - name: Extend the year and audit it
        env:
          # A push that changes a released day stops here. If you mean it, run this workflow by hand.
          BEFORE: ${{ !github.event.created && !github.event.forced && github.event.before || 'HEAD' }}
        run: |
          fourfold year
          fourfold audit --against "$BEFORE"
      - name: Commit the ledger
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add puzzles
          [ ! -d replaced ] || git add replaced
          git diff --cached --quiet || git commit --message "Extend the year"
          # GitHub switches a schedule off after 60 days without a commit.
          [ -n "$(git log -1 --since='30 days ago' --format=%h)" ] || git commit --allow-empty --message "Keep the schedule running"
          git push
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
