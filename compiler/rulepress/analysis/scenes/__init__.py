"""Who wins a scene, how often, at what cost, and what would change that."""
