"""What every generated module is made of. These files are pasted into it: standard library only."""
