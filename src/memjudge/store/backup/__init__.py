"""Reading every table for a backup, and filling them from one."""
