site_name: Sample
theme:
  name: material
  font: false
plugins:
  - president: {offline: true}
markdown_extensions: [attr_list]
