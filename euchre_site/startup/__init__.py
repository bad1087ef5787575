"""Configures, starts and looks after a process. Only this and the settings know how it runs."""
