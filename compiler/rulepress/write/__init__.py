"""Stage 9: finished outputs reach the disk, all or nothing."""
