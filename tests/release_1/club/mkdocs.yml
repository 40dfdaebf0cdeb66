site_name: Friday club
theme:
  name: material
  font: false
plugins:
  - search
  - president:
      quizzes: questions
      theme: true
      offline: true
      table: friday
      presets:
        friday: {name: Friday night, preset: classic, jokers: 2, clear_rank: 8}
markdown_extensions: [attr_list]
validation: {anchors: warn, unrecognized_links: warn}
nav:
  - index.md
  - Lessons: [lessons/index.md, lessons/friday.md, lessons/each.md]
  - rules.md
  - test.md
  - progress.md
  - table.md
  - editor.md
  - tools.md
  - referee.md
