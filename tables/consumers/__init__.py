"""The sockets. Each decodes a frame, calls one service, and passes on what is published."""
