name: Broken
theme: {cover: cover.png}
