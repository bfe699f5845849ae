# Shows, on the run's summary page, the rank that a pull request's bot would take.
# It runs the request's own code, so it has no secrets and may only read.
name: Hills

on:
  pull_request:
    paths: ["content/hills/**"]

permissions:
  contents: read

jobs:
  rank:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Play the new bots' matches
        # Indented lines are a code block, whatever a bot's name holds.
        run: npx -y deno@2.9.6 task --quiet hills 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
        shell: bash
