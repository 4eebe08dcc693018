"""What Outrider is compared with. Each script in callers/ runs in a process of its own."""
