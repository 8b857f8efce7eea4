name: Broken
theme: {body_font: Barlo}
