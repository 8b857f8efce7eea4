name: Broken
theme:
  accent: #aa3344
