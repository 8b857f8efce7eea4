name: Broken
chapters:
  - {title: One, text: '![](../secret.png)'}
