site_name: Our President club
site_url: !ENV SITE_URL      # for link previews; the workflow sets it, or write your address here

theme:
  name: material
  font: false
  favicon: assets/president/icons/192.png
  icon: {logo: material/cards-playing}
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
  - president:
      theme: true
      offline: true
      default_rules: two-deck   # for the practice table, and quizzes and blocks that name no rules

validation:
  anchors: warn
  unrecognized_links: warn

markdown_extensions:
  - attr_list
  - president_site.markdown.extension   # stops plain Zensical, which would skip the plugin
