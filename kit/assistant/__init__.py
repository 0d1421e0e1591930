"""What a chat model adds, by an endpoint, a command, or copy and paste. The kit asks, checks and marks the reply."""
