site_name: President
site_description: Learn the card game President, with checked quizzes, examples and a practice table.

theme:
  name: material
  font: false
  favicon: assets/president/icons/192.png
  icon: {logo: material/cards-playing}
  features: [navigation.tabs, navigation.indexes, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

plugins:
  - search
  - president:
      theme: true
      offline: true
      table: two-deck          # the rules that the practice table opens with
      # presets:               # your own, for quiz files, blocks and every rules menu
      #   friday: {name: Friday night, preset: classic, jokers: 2}

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.superfences
  - president_site.markdown.extension   # stops plain Zensical, which would skip the plugin

validation:
  anchors: warn
  unrecognized_links: warn

nav:
  - Home: index.md
  - Learn:
      - learn/index.md
      - learn/goal.md
      - learn/leading.md
      - learn/answering.md
      - learn/passing.md
      - learn/next-lead.md
      - learn/four-of-a-kind.md
      - learn/going-out.md
      - learn/swap.md
      - learn/classic.md
      - learn/variations.md
      - learn/test.md
      - learn/review.md
      - learn/progress.md
  - Rules:
      - rules/index.md
      - rules/classic.md
      - rules/side-by-side.md
      - rules/presets.md
      - rules/variations.md
      - rules/house-rules.md
      - More house rules:
          - rules/more/special-cards.md
          - rules/more/runs.md
          - rules/more/suits.md
          - rules/more/answering.md
          - rules/more/going-out.md
          - rules/more/swap.md
      - Around the world:
          - rules/world/index.md
          - Learn Daifugō:
              - daifugo/index.md
              - daifugo/runs.md
              - daifugo/jokers.md
              - daifugo/locks.md
              - daifugo/spade-three.md
      - rules/questions.md
      - rules/glossary.md
      - rules/history.md
      - Sheets to print:
          - rules/sheets/index.md
          - rules/sheets/two-deck.md
          - rules/sheets/two-low.md
          - rules/sheets/no-twos.md
          - rules/sheets/eight-skips.md
          - rules/sheets/hearts-seven.md
          - rules/sheets/classic.md
          - rules/sheets/revolution.md
          - rules/sheets/equal-skip.md
          - rules/sheets/party.md
          - rules/sheets/tycoon.md
          - rules/sheets/daifugo.md
          - rules/sheets/tycoon-full.md
          - rules/sheets/french.md
          - rules/sheets/german.md
          - rules/sheets/dutch.md
          - rules/sheets/college.md
  - Quizzes:
      - quizzes/index.md
      - quizzes/legal-plays.md
      - quizzes/whose-turn.md
      - quizzes/between-rounds.md
      - quizzes/other-tables.md
  - Examples:
      - examples/index.md
      - examples/whole-round.md
  - Play:
      - play/index.md
      - play/training.md
      - play/puzzles.md
      - play/record.md
      - Strategy:
          - play/strategy/index.md
          - play/strategy/lead.md
          - play/strategy/counting.md
          - play/strategy/passing.md
          - play/strategy/splitting.md
          - play/strategy/swap.md
          - play/strategy/endgame.md
  - Your table:
      - your-table/index.md
      - your-table/find.md
      - your-table/rulebook.md
      - your-table/referee.md
      - your-table/drills.md
      - your-table/compare.md
  - Manual:
      - manual/index.md
      - manual/quiz-files.md
      - manual/questions.md
      - manual/other-tables.md
      - manual/blocks.md
      - manual/settings.md
      - manual/search.md
      - manual/publishing.md
      - manual/python.md
      - manual/coach.md
      - manual/architecture.md
      - manual/contributing.md
      - manual/performance.md
      - manual/limits.md
