"""Takes laid-out galleys apart, and puts made-up pages together."""
