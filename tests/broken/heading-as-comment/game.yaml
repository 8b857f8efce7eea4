name: Broken
chapters:
  - title: One
    text:
      # Heading
      Words.
