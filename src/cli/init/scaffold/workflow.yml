# <about>
# <setting>
name: Course

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # <about-source>
  TOOL_SOURCE: "<source>"
  # <about-revision>
  TOOL_REVISION: "<revision>"
  TOOL_RUST: "<rust>"
  # <about-course>
  COURSE: "."

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - name: Require a source for Pilseung
        env:
          ADVICE: "<advice>"
        run: |
          if [ -z "$TOOL_SOURCE" ] || [ -z "$TOOL_REVISION" ]; then
            echo "::error::$ADVICE"
            exit 1
          fi
          mkdir -p "$RUNNER_TEMP/tool/bin"
          echo "$RUNNER_TEMP/tool/bin" >> "$GITHUB_PATH"

      - name: Download Pilseung
        if: startsWith(env.TOOL_REVISION, 'v')
        run: |
          curl --fail --silent --show-error --location --retry 3 --output "$RUNNER_TEMP/tool.tar.gz" \
            --url "${TOOL_SOURCE%.git}/releases/download/$TOOL_REVISION/pilseung-x86_64-unknown-linux-musl.tar.gz"
          tar -xzf "$RUNNER_TEMP/tool.tar.gz" -C "$RUNNER_TEMP/tool/bin"

      - name: Restore a compiled Pilseung
        id: compiled
        if: ${{ !startsWith(env.TOOL_REVISION, 'v') }}
        uses: actions/cache/restore@v6
        with:
          path: ${{ runner.temp }}/tool/bin
          key: pilseung-${{ runner.os }}-${{ runner.arch }}-${{ env.TOOL_REVISION }}-${{ env.TOOL_RUST }}
      - name: Compile Pilseung
        if: ${{ !startsWith(env.TOOL_REVISION, 'v') && steps.compiled.outputs.cache-hit != 'true' }}
        run: |
          rustup toolchain install "$TOOL_RUST" --profile minimal --no-self-update
          cargo "+$TOOL_RUST" install --locked --no-default-features --features fast --root "$RUNNER_TEMP/tool" \
            --git "$TOOL_SOURCE" --rev "$TOOL_REVISION" pilseung
      # <about-cache>
      - name: Keep the compiled Pilseung
        if: ${{ !startsWith(env.TOOL_REVISION, 'v') && steps.compiled.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v6
        with:
          path: ${{ runner.temp }}/tool/bin
          key: ${{ steps.compiled.outputs.cache-primary-key }}

      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check the course
        run: pilseung check "$COURSE" --format github --deny-warnings --lang <lang>
      - name: Build the site
        run: pilseung build "$COURSE" --out "$RUNNER_TEMP/site" --lang <lang>
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
