name: English
