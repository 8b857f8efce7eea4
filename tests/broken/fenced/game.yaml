```yaml
name: Broken
tables:
  finds:
    roll: d2
    rows: [Jam, Tea]
```
