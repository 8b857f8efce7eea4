name: Broken
theme: {css: 'https://example.invalid/a.css'}
