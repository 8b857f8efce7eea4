"""The build, the preview that repeats it, and the commands."""
