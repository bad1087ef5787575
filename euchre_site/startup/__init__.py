"""What the commands do to bring a process up. Only this and the settings know how it runs."""
