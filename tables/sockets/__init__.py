"""The sockets: what clients send, what they are sent, and the consumers in between."""
