"""A reader for each format. Each gives drafts, and notes what it could not carry."""
