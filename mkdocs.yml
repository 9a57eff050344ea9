# `make docs` builds the manual into site/. Its pages load nothing from another host.
site_name: nucleum
strict: true
# So that the pages also open from the disk. Only their search needs `mkdocs serve`.
use_directory_urls: false
exclude_docs: /hooks/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

# A new page joins at the star of its folder.
nav:
  - Start:
      - index.md
      - tutorial.md
  - Guides:
      - guides/games.md
      - guides/browser.md
      - guides/bots.md
      - guides/tournaments.md
      - guides/rating.md
      - guides/analysis.md
      - guides/reinforcement-learning.md
      - guides/search.md
      - guides/training.md
      - guides/*.md
  - Reference:
      - reference/nucleum.md
      - reference/bots.md
      - reference/arena.md
      - reference/rating.md
      - reference/analysis.md
      - reference/learning.md
      - reference/envs.md
      - reference/rules.md
      - reference/records.md
      - reference/verify.md
      - reference/*.md
  - Appendix:
      - appendix/rules.md
      - appendix/decisions.md
      - appendix/baron.md
      - appendix/components.md
      - appendix/content.md
      - appendix/positions.md
      - appendix/records.md
      - appendix/events.md
      - appendix/observations.md
      - appendix/*.md
  - Project:
      - "*.md"

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.tabs, search.highlight, toc.follow]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: teal }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal }
extra:
  generator: false
extra_css: [manual.css]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

hooks:
  - docs/hooks/commands.py
  - docs/hooks/repository_files.py

plugins:
  - search
  - literate-nav
  - mkdocstrings:
      handlers:
        python:
          paths: [python]
          options:
            extensions: [docs/hooks/docstrings.py]
            filters: public
            inherited_members: true
            members_order: [__all__, alphabetical]
            group_by_category: false
            merge_init_into_class: true
            separate_signature: true
            show_signature_annotations: true
            signature_crossrefs: true
            line_length: 88
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_overloads: false
            show_root_toc_entry: false
            show_source: false
            show_symbol_type_heading: true
            docstring_section_style: list
            docstring_options: { warn_missing_types: false, warn_unknown_params: false }
