"""The static site: its data, its pages, its folder and a server to try it on."""
